import { Trophy } from 'lucide-react';
import type { ComponentType } from 'react';
import { Link } from 'wouter';
import { JEDI_VS_SITH, STEFAMON, useBelongings, useGames } from '../api/queries.js';
import { Temple } from '../jedi-vs-sith/temple.js';
import { words } from '../language/words.text.js';
import type { HallProps } from '../play/hall.js';
import { Lobby } from '../play/lobby.js';
import { pitchOf } from '../play/play.text.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Stable } from '../stefamon/stable.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';

/** Every other game gets the lobby. */
const HALLS = new Map<string, ComponentType<HallProps>>([
  [STEFAMON, Stable],
  [JEDI_VS_SITH, Temple],
]);

export function GamePage({ id }: { id: string }) {
  const owned = useBelongings();
  return (
    <Loaded query={useGames()}>
      {(games) => {
        const game = games.find((offered) => offered.id === id);
        if (!game) return <NotFoundPage />;
        const Hall = HALLS.get(id) ?? Lobby;
        return (
          <>
            <PageHeading title={game.name} lead={pitchOf(game)}>
              <Link className="button small wide-only" href={`/leaderboards/${id}`}>
                <Trophy /> {words.leaderboards}
              </Link>
            </PageHeading>
            <Loaded query={owned}>{(belongings) => <Hall game={game} belongings={belongings} />}</Loaded>
          </>
        );
      }}
    </Loaded>
  );
}
