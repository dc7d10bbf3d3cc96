import type { Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { duelog, useViewer } from '../api/duelog.js';
import { usePages } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { LiveMatches } from '../matches/live-matches.js';
import { RecentMatches } from '../matches/recent-matches.js';
import { CommandButton } from '../ui/button.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerLink } from '../ui/player-link.js';
import { BorrowedProfile, useProfileObstacle } from './borrowed-profile.js';
import type { HallProps } from './hall.js';
import { PlayCard } from './play-card.js';
import { text } from './play.text.js';
import { useTerms } from './pool-choice.js';
import { ProfileCard } from './profile-card.js';

function OnlinePlayers({ game }: { game: Game }) {
  const terms = useTerms(game);
  const viewer = useViewer();
  const online = usePages(['me', 'others-online'], async (cursor) => {
    const page = await duelog.listPlayers({ online: true, cursor });
    return { ...page, items: page.items.filter(({ id }) => id !== viewer?.id) };
  });
  return (
    <Card title={text.whoIsOnline}>
      <Paged query={online} empty={text.nobodyOnline}>
        {(players) => (
          <ul className="rows">
            {players.map((player) => (
              <li key={player.id}>
                <div className="grow">
                  <PlayerLink player={player} />
                  <p>
                    <span className="figure">{player.score}</span>{' '}
                    {player.playing && <span className="badge muted">{words.playing}</span>}
                  </p>
                </div>
                {viewer && (
                  <CommandButton
                    command="challengeOnline"
                    look="small"
                    aria-label={text.challengePlayer(player.nickname)}
                    run={(api) => api.sendChallenge({ ...terms, opponent: player.id })}
                  >
                    {text.challenge}
                  </CommandButton>
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

export function Lobby({ game, belongings }: HallProps) {
  const hasProfile = useViewer() !== null && Object.keys(game.actions).length > 0;
  const obstacle = useProfileObstacle({ game, belongings });
  return (
    <div className="columns with-aside aside-first">
      <div className="stack">
        {hasProfile && <ProfileCard game={game} profile={belongings.profiles.get(game.id)} />}
        <BorrowedProfile game={game} belongings={belongings} />
        {kindOf(game).hasTable && <LiveMatches game={game.id} />}
        <OnlinePlayers game={game} />
        <RecentMatches game={game.id} />
      </div>
      <PlayCard game={game} obstacle={obstacle} />
    </div>
  );
}
