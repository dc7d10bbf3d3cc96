import type { MouseEvent } from 'react';
import { Route, Switch, useLocation, useSearch } from 'wouter';
import { useSiteName } from '../api/queries.js';
import { EmbeddedBoard } from './embedded-board.js';
import { EmbeddedTournament } from './embedded-tournament.js';
import { text } from './embed.text.js';
import './embed.css';

/** Any site may frame this, so the router must never put another page in the frame. Links open a tab instead. */
function bypassRouter(event: MouseEvent) {
  if ((event.target as Element).closest('a')) event.stopPropagation();
}

/** All that is shown under /embed. It has no login and no command. */
export default function Embed() {
  const [path] = useLocation();
  const search = useSearch();
  return (
    <main className="embed stack" onClickCapture={bypassRouter}>
      <base target="_blank" />
      <Switch>
        <Route path="/embed/leaderboards/:board">{({ board }) => <EmbeddedBoard board={board} />}</Route>
        <Route path="/embed/tournaments/:id">{({ id }) => <EmbeddedTournament id={id} />}</Route>
        <Route>
          <p className="empty">{text.missing}</p>
        </Route>
      </Switch>
      <a className="small" href={`${path.replace(/^\/embed\/*/, '/')}${search && `?${search}`}`}>
        {text.more(useSiteName())}
      </a>
    </main>
  );
}
