import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { Link } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import { OVERALL, useGames } from '../api/queries.js';
import { CreatureArt } from '../art/creature-art.js';
import { MASCOTS } from '../art/mascots.js';
import { words } from '../language/words.text.js';
import { AllLiveMatches } from '../matches/live-matches.js';
import { RecentMatches } from '../matches/recent-matches.js';
import { StandingsTable } from '../rankings/standings-table.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { useTitle } from '../ui/title.js';
import { GameCard } from './game-card.js';
import { Greeting } from './greeting.js';
import { text } from './home.text.js';
import './home.css';

const TOP_PLAYERS = 7;

function Pitch() {
  return (
    <div className="stack">
      <h1 className="headline">
        {text.headline} <mark>{text.headlineEnd}</mark>
      </h1>
      <p className="hero-lead">{text.pitch}</p>
      <div className="row">
        <Link className="button primary large" href="/register">
          {text.start} <ArrowRight />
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
