import type { Game, Me, Ref } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import {
  type Belongings,
  JEDI_VS_SITH,
  OVERALL,
  STEFAMON,
  useBelongings,
  useGames,
  useMe,
} from '../api/queries.js';
import { nameOf, words } from '../language/words.text.js';
import { Facts } from '../ui/figures.js';
import { text } from './home.text.js';

function nextStep(me: Me, { team, character }: Belongings, games: Game[], hasPlayed: boolean) {
  const offers = (id: string) => games.some((game) => game.id === id);
  const { steps } = text;
  if (me.currentMatchId) return { ...steps.resume, href: `/matches/${me.currentMatchId}` };
  if (offers(STEFAMON) && team.length === 0) return { ...steps.buy, href: `/games/${STEFAMON}` };
  if (offers(STEFAMON) && !hasPlayed) return { ...steps.firstFight, href: `/games/${STEFAMON}` };
  if (offers(JEDI_VS_SITH) && !character) return { ...steps.create, href: `/games/${JEDI_VS_SITH}` };
  if (character?.trainingPoints) return { ...steps.train, href: `/games/${JEDI_VS_SITH}` };
  return { ...steps.climb, href: '/leaderboards?around=me' };
}

export function Greeting({ viewer }: { viewer: Ref }) {
  const me = useMe().data;
  const belongings = useBelongings().data;
  const games = useGames().data;
  const standing = useQuery({
    queryKey: ['me', 'standings'],
    queryFn: () => duelog.getStandings({ player: viewer.id }),
  }).data?.items.find(({ board }) => board === OVERALL);
  const hasPlayed = standing !== undefined && standing.wins + standing.losses + standing.draws > 0;
  const step = me && belongings && games && nextStep(me, belongings, games, hasPlayed);

  return (
    <div className="stack">
      <h1>{text.hello(nameOf(me ?? viewer))}</h1>
      {standing && (
        <Facts
          facts={[
            [text.rank, `#${standing.rank}`],
            [words.score, standing.score],
            [words.wins, standing.wins],
            [words.losses, standing.losses],
            [words.draws, standing.draws],
          ]}
        />
      )}
      {step && (
        <>
          <p className="hero-lead">{step.says}</p>
          <div className="row">
            <Link className="button primary large" href={step.href}>
              {step.does} <ArrowRight />
            </Link>
          </div>
        </>
      )}
    </div>
  );
}
