import type { Game } from '@duelog/client';
import { Link } from 'wouter';
import { useViewer } from '../api/duelog.js';
import { STEFAMON, useGames } from '../api/queries.js';
import { CreatureTile } from '../art/creature-art.js';
import { Card } from '../ui/page.js';
import type { HallProps } from './hall.js';
import { text } from './play.text.js';

const borrowsFrom = ({ id, profileGame }: Game, lender: Game) =>
  profileGame === lender.id && id !== lender.id;

/** The other game whose profile this one is played with, if it is on offer. */
const useLender = (game: Game) => useGames().data?.find((other) => borrowsFrom(game, other));

export function useProfileObstacle({ game, belongings: { profiles, team } }: HallProps): string | undefined {
  const lender = useLender(game);
  if (!lender) return undefined;
  const isReady = lender.id === STEFAMON ? team.length > 0 : profiles.has(lender.id);
  return isReady ? undefined : text.getReadyIn(lender.name);
}

export function BorrowedProfile({ game, belongings: { team } }: HallProps) {
  const [lender, viewer] = [useLender(game), useViewer()];
  if (!lender || !viewer) return null;
  return (
    <Card title={text.profile} aside={<Link href={`/games/${lender.id}`}>{text.goTo(lender.name)}</Link>}>
      <p className="muted">{text.borrows(lender.name)}</p>
      {lender.id === STEFAMON && team.length > 0 && (
        <ul className="lineup">
          {team.map((creature) => (
            <li key={creature.id}>
              <CreatureTile creature={creature} />
              {creature.name}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

/** Leads to the other games that are played with this one's profile. */
export function Borrowers({ game }: { game: Game }) {
  return useGames()
    .data?.filter((other) => borrowsFrom(other, game))
    .map(({ id, name }) => (
      <Link key={id} href={`/games/${id}`}>
        {text.alsoFor(name)}
      </Link>
    ));
}
