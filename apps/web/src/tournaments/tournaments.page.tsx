import { Link } from 'wouter';
import { words } from '../language/words.text.js';
import { PageHeading } from '../ui/page.js';
import { Toggles } from '../ui/toggles.js';
import { useFilter } from '../ui/use-filter.js';
import { TournamentList } from './list.js';
import { text } from './tournaments.text.js';

const STATUSES = ['open', 'running', 'finished'] as const;

export default function TournamentsPage() {
  const [asked, choose] = useFilter('status');
  const status = STATUSES.find((each) => each === asked);
  const options = STATUSES.map((each): [string, string] => [each, text.statuses[each]]);
  return (
    <>
      <PageHeading title={words.tournaments} lead={text.lead}>
        <Link className="button small" href="/operator/tournaments">
          {text.organise}
        </Link>
      </PageHeading>
      <div className="card stack">
        <Toggles
          label={text.show}
          options={[['', text.all], ...options]}
          value={status ?? ''}
          choose={choose}
        />
        <TournamentList status={status} hrefOf={(id) => `/tournaments/${id}`} />
      </div>
    </>
  );
}
