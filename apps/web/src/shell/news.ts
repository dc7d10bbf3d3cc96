import type { Game, Match, PlayerEvent, Tournament } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { cache, duelog } from '../api/duelog.js';
import { holdPurse } from '../api/purse.js';
import { GAMES } from '../api/queries.js';
import { nameOf, words } from '../language/words.text.js';
import { rivalOf, seatAt, sideOf } from '../matches/sides.js';
import { isOwnMove } from '../tables/moves.js';
import { tellInTitle } from '../ui/title.js';
import { showToast } from '../ui/toasts.js';
import type { Seat } from './seat.js';
import { text } from './shell.text.js';

const MAX_MISSED_MATCHES = 5;

const gameOf = (id: string) => cache.getQueryData<Game[]>(GAMES)?.find((game) => game.id === id);
const rivalIn = (match: Match, viewerId: string) => seatAt(match, rivalOf(sideOf(match, viewerId) ?? 1));

/** It never says who won: that is for the match's page to show. */
function announceEnding(match: Match, viewerId: string): void {
  const { hasReplay, hasTable } = kindOf(match);
  const isBattle = hasReplay && !hasTable;
  const name = nameOf(rivalIn(match, viewerId).player);
  const link = { href: `/matches/${match.id}`, label: isBattle ? text.watch : text.openMatch };
  if (isBattle) holdPurse();
  if (location.pathname === link.href) return isBattle ? undefined : tellInTitle(text.ended(name));
  if (!isBattle) return showToast({ text: text.ended(name), link });
  const wasAway = match.startedBy === 'invitation' ? 1 : match.startedBy === 'player' && 2;
  if (sideOf(match, viewerId) === wasAway) showToast({ text: text.attacked(name), link });
}

function announceInTournament({ id, name }: Tournament, news: string): void {
  showToast({ text: `${name} · ${news}`, link: { href: `/tournaments/${id}`, label: text.openTournament } });
}

/** What stays on the page anyway, such as a challenge, goes to the title alone. `seat` is from before the event. */
export function announce({ type, data }: PlayerEvent, seat: Seat, viewerId: string): void {
  switch (type) {
    case 'state':
      if (data.ticket?.status === 'expired' && data.ticket.id === seat.ticket?.id)
        showToast({ text: text.ticketExpired });
      for (const { id, challenger, opponent } of seat.challenges) {
        if (
          challenger.id === viewerId &&
          !data.currentMatchId &&
          !data.challenges.some((open) => open.id === id)
        )
          showToast({ text: text.closed(nameOf(opponent)) });
      }
      return;
    case 'ticket.matched':
      return tellInTitle(text.paired);
    case 'ticket.expired':
      return showToast({ text: text.ticketExpired });
    case 'challenge.received':
      return tellInTitle(text.challengedBy(nameOf(data.challenger), gameOf(data.game)?.name ?? data.game));
    case 'challenge.closed': {
      const isMine = data.challenger.id === viewerId;
      const name = nameOf(isMine ? data.opponent : data.challenger);
      if (data.status === 'accepted') return isMine ? tellInTitle(text.accepted(name)) : undefined;
      if (isMine && data.status === 'declined') return showToast({ text: text.declined(name) });
      if (isMine && data.status === 'expired') return showToast({ text: text.unanswered(name) });
      if (!isMine && data.status !== 'declined' && document.hidden) showToast({ text: text.missed(name) });
      return;
    }
    case 'match.started':
      // A pairing and an accepted challenge have news of their own.
      if (kindOf(data).holdsSeat && ['player', 'referee', 'invitation'].includes(data.startedBy))
        tellInTitle(text.inMatch);
      return;
    case 'match.updated': {
      const { player, report } = rivalIn(data, viewerId);
      if (data.status === 'playing' && report !== null) tellInTitle(text.hasReported(nameOf(player)));
      return;
    }
    case 'table':
      if (isOwnMove(data)) tellInTitle(words.yourMove);
      return;
    case 'tournament.round': {
      const rival = data.pairing?.players.find((player) => player?.id !== viewerId);
      const told = rival ? text.pairedWith(nameOf(rival)) : text.sitsOut;
      return announceInTournament(data.tournament, `${text.round(data.round)}: ${told}`);
    }
    case 'tournament.finished':
      return announceInTournament(data, text.tournamentFinished);
    case 'tournament.cancelled':
      return announceInTournament(data, text.tournamentCancelled);
    case 'match.ended':
      return announceEnding(data, viewerId);
  }
}

/** A new connection tells how things stand, but not of the matches that ended while there was none. */
export async function announceMissedMatches(sinceMs: number, viewerId: string): Promise<void> {
  const { items } = await duelog.listMatches({ player: viewerId, limit: MAX_MISSED_MATCHES });
  for (const match of items.toReversed())
    if (match.endedAt && Date.parse(match.endedAt) > sinceMs) announceEnding(match, viewerId);
}
