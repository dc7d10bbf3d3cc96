import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { EntryPage } from './account/entry.page.js';
import { SettingsPage } from './account/settings.page.js';
import { GamePage } from './game-page/game.page.js';
import { HomePage } from './home/home.page.js';
import { MatchPage } from './match-page/match.page.js';
import { InvitationPage } from './invitation-page/invitation.page.js';
import { PlayerPage } from './players/player.page.js';
import { LeaderboardPage } from './rankings/leaderboard.page.js';
import { NotFoundPage } from './shell/not-found.page.js';
import { RETURN_PAGE, ReturnPage } from './sign-in/providers.js';

const OperatorPage = lazy(() => import('./operator/operator.page.js'));
const TournamentsPage = lazy(() => import('./tournaments/tournaments.page.js'));
const TournamentPage = lazy(() => import('./tournaments/tournament.page.js'));

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/login">{() => <EntryPage key="login" isNew={false} />}</Route>
      <Route path="/register">{() => <EntryPage key="register" isNew />}</Route>
      <Route path={RETURN_PAGE} component={ReturnPage} />
      <Route path="/invitations/:code">{({ code }) => <InvitationPage key={code} code={code} />}</Route>
      <Route path="/settings" component={SettingsPage} />
      <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route path="/matches/:id">{({ id }) => <MatchPage key={id} id={id} />}</Route>
      <Route path="/players/:player">{({ player }) => <PlayerPage key={player} player={player} />}</Route>
      <Route path="/leaderboards/:board?">{({ board }) => <LeaderboardPage board={board} />}</Route>
      <Route path="/tournaments">{() => <TournamentsPage />}</Route>
      <Route path="/tournaments/:id">{({ id }) => <TournamentPage key={id} id={id} />}</Route>
      <Route path="/operator/:section?">{({ section }) => <OperatorPage section={section} />}</Route>
      <Route component={NotFoundPage} />
    </Switch>
  );
}
