import type { History, Match } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { duelog, POLL_MS } from '../api/duelog.js';
import { SETTLED_POLL_MS } from '../api/queries.js';
import { formatChange } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { rivalOf, seatAt, type Side } from '../matches/sides.js';
import { Facts } from '../ui/figures.js';
import { PlayerName } from '../ui/player-link.js';

/** A history is searched by opponent and game, not by match. An older meeting than this shows no change. */
const MAX_SEARCHED_MEETINGS = 500;
const PAGE_MEETINGS = 25;

async function findEntry(match: Match, side: Side): Promise<History | null> {
  const [player, opponent] = [seatAt(match, side).player.id, seatAt(match, rivalOf(side)).player.id];
  let searched = 0;
  for await (const entry of duelog.each('getHistory', {
    player,
    opponent,
    game: match.game,
    limit: PAGE_MEETINGS,
  })) {
    if (entry.matchId === match.id) return entry;
    if (++searched === MAX_SEARCHED_MEETINGS) break;
  }
  return null;
}

const Change = ({ by, to }: { by: number; to: number }) => (
  <>
    {to} <span className={by === 0 ? 'muted' : by > 0 ? 'good' : 'bad'}>({formatChange(by)})</span>
  </>
);

/** What a ranked match did to one side's score and rating. */
export function Changes({ match, side, isNamed }: { match: Match; side: Side; isNamed: boolean }) {
  const { player } = seatAt(match, side);
  const entry = useQuery({
    queryKey: ['changes', match.id, side],
    queryFn: () => findEntry(match, side),
    enabled: player.nickname !== null,
    // Only a correction changes it, but ranking may not have heard of the match yet.
    refetchInterval: ({ state }) => (state.data ? SETTLED_POLL_MS : POLL_MS),
  }).data;
  if (!entry) return null;
  const { scoreAfter, scoreChange, ratingBefore, ratingAfter } = entry;
  const facts: [string, ReactNode][] = [[words.score, <Change to={scoreAfter} by={scoreChange} />]];
  if (ratingBefore !== undefined && ratingAfter !== undefined) {
    const to = Math.round(ratingAfter);
    facts.push([words.rating, <Change to={to} by={to - Math.round(ratingBefore)} />]);
  }
  return (
    <div className="changes">
      {isNamed && <PlayerName player={player} />}
      <Facts facts={facts} />
    </div>
  );
}
