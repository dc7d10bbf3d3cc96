import type { Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { type ReactNode, useState } from 'react';
import { useGames } from '../../api/queries.js';
import { lastingStorage } from '../../browser/storage.js';
import { words } from '../../language/words.text.js';
import { Choice } from '../../ui/form.js';
import { Loaded } from '../../ui/loaded.js';
import { text } from './club.text.js';
import './club.css';

const STORAGE_KEY = 'duelog.scoredGame';

/** Hands out a game that takes results, and the control that chooses it. The device remembers the choice. */
export function WithReportedGame({ children }: { children: (game: Game, choice: ReactNode) => ReactNode }) {
  const [id, setId] = useState(() => lastingStorage?.getItem(STORAGE_KEY));
  function choose(next: string) {
    lastingStorage?.setItem(STORAGE_KEY, next);
    setId(next);
  }
  return (
    <Loaded query={useGames()}>
      {(all) => {
        const games = all.filter((game) => kindOf(game).takesReports);
        // A club's own game comes after the built-in one, and is the likelier.
        const game = games.find((game) => game.id === id) ?? games[1] ?? games[0];
        if (!game) return <p className="empty">{text.noGame}</p>;
        const options = games.map(({ id, name }) => [id, name] as const);
        return children(
          game,
          <Choice
            label={words.game}
            options={options}
            value={game.id}
            onChange={({ target }) => choose(target.value)}
          />,
        );
      }}
    </Loaded>
  );
}
