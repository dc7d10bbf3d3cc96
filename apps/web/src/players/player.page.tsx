import type { Player } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import { Link } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import { useBelongingsOf, useGames } from '../api/queries.js';
import { Avatar } from '../art/avatar.js';
import { CreatureTile } from '../art/creature-art.js';
import { CharacterBanner } from '../jedi-vs-sith/character-banner.js';
import { formatDay } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { useTitle } from '../ui/title.js';
import { History } from './history.js';
import { text } from './players.text.js';
import { Progress } from './progress.js';
import { Standings } from './standings.js';
import './players.css';

function Showcase({ player }: { player: Player }) {
  return (
    <Loaded query={useBelongingsOf(player)}>
      {({ team, character }) => (
        <>
          {character && <CharacterBanner character={character} />}
          {team.length > 0 && (
            <Card title={text.team}>
              <ol className="team">
                {team.map((creature) => (
                  <li key={creature.id}>
                    <CreatureTile creature={creature} />
                    <h3>{creature.name}</h3>
                  </li>
                ))}
              </ol>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}

function PlayerView({ player }: { player: Player }) {
  const { id, nickname, online, playing, createdAt } = player;
  const games = useGames().data ?? [];
  const viewer = useViewer();
  useTitle(nickname);
  return (
    <>
      <div className="row player-heading">
        <Avatar player={player} />
        <div className="grow">
          <h1>{nickname}</h1>
          <p className="muted">
            <span className={`badge ${online ? 'good' : ''}`}>
              {playing ? words.playing : online ? words.online : words.offline}
            </span>{' '}
            {text.since(formatDay(createdAt))}
          </p>
        </div>
        {viewer && viewer.id !== id && (
          <nav className="row" aria-label={text.playAgainst}>
            {games.map((game) => (
              <Link
                key={game.id}
                className="button small"
                href={`/games/${game.id}?opponent=${encodeURIComponent(nickname)}`}
              >
                <Swords /> {game.name}
              </Link>
            ))}
          </nav>
        )}
      </div>
      <div className="columns with-aside">
        <div className="stack">
          <Progress player={id} />
          <History player={id} />
        </div>
        <div className="stack">
          <Standings player={id} />
          <Showcase player={player} />
        </div>
      </div>
    </>
  );
}

export function PlayerPage({ player }: { player: string }) {
  const query = useQuery({
    queryKey: ['player', player],
    queryFn: () => duelog.getPlayer({ player }),
  });
  return (
    <Loaded query={query} missing={<NotFoundPage />}>
      {(loaded) => <PlayerView player={loaded} />}
    </Loaded>
  );
}
