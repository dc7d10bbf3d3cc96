import type { Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { Link } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { OVERALL, useGames } from '../api/queries.js';
import { CreatureArt } from '../art/creature-art.js';
import { MASCOTS } from '../art/mascots.js';
import { words } from '../language/words.text.js';
import { AllLiveMatches } from '../matches/live-matches.js';
import { openMatch } from '../matches/open-match.js';
import { RecentMatches } from '../matches/recent-matches.js';
import { startMatch } from '../play/start-match.js';
import { StandingsTable } from '../rankings/standings-table.js';
import { GuestButton, KeepAccountOffer, useTakesGuests } from '../sign-in/guest.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { useTitle } from '../ui/title.js';
import { GameCard } from './game-card.js';
import { Greeting } from './greeting.js';
import { text } from './home.text.js';
import './home.css';

const TOP_PLAYERS = 7;

/** Straight to the first game that has a bot and asks a newcomer for nothing, with no clock if it can be had. */
async function playNow(api: Commands, games: Game[]) {
  const { currentMatchId } = await duelog.getMe();
  if (currentMatchId) return openMatch(currentMatchId);
  const ready = games.filter(({ hasBot, profileGame }) => hasBot && !profileGame);
  const game = ready.find((each) => kindOf(each).hasTable) ?? ready[0];
  if (game)
    await startMatch(api, { game: game.id, pool: game.pools.find(({ clock }) => !clock)?.id, bot: true });
}

function Pitch() {
  const games = useGames().data;
  const takesGuests = useTakesGuests();
  return (
    <div className="stack">
      <h1 className="headline">
        {text.headline} <mark>{text.headlineEnd}</mark>
      </h1>
      <p className="hero-lead">{text.pitch}</p>
      <div className="row">
        {games && (
          <GuestButton look="primary large" onward={(api) => playNow(api, games)}>
            {text.playNow} <ArrowRight />
          </GuestButton>
        )}
        <Link className={takesGuests ? 'button large' : 'button primary large'} href="/register">
          {takesGuests ? words.register : text.start}
        </Link>
      </div>
    </div>
  );
}

function TopPlayers() {
  const top = useQuery({
    queryKey: ['top'],
    queryFn: () => duelog.getLeaderboard({ board: OVERALL, limit: TOP_PLAYERS }),
  });
  return (
    <Card title={text.top} aside={<Link href="/leaderboards">{text.wholeBoard}</Link>}>
      <Loaded query={top}>
        {({ items }) => (
          <StandingsTable standings={items} columns={['wins', 'losses', 'draws', 'score']} by="score" />
        )}
      </Loaded>
    </Card>
  );
}

export function HomePage() {
  const viewer = useViewer();
  useTitle(words.home);
  return (
    <>
      <div className="hero">
        {viewer ? <Greeting viewer={viewer} /> : <Pitch />}
        <div className="poster alive" aria-hidden>
          <CreatureArt creature={MASCOTS.whale} />
          <span className="versus">VS</span>
          <CreatureArt creature={MASCOTS.fox} />
        </div>
      </div>
      <KeepAccountOffer />
      <Loaded query={useGames()}>
        {(games) => (
          <ul className="game-cards" aria-label={text.games}>
            {games.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </ul>
        )}
      </Loaded>
      <AllLiveMatches />
      <div className="columns even">
        <RecentMatches />
        <TopPlayers />
      </div>
    </>
  );
}
