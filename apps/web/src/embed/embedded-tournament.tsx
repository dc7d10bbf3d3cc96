import { LivePollMs, useTournament } from '../tournaments/queries.js';
import { Sheets, useSummary } from '../tournaments/sheets.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { text } from './embed.text.js';

/** Every visitor of the club's website asks, but some are following the round. */
const POLL_MS = 15_000;

function Content({ id }: { id: string }) {
  const summaryOf = useSummary();
  return (
    <Loaded query={useTournament(id)} missing={<p className="empty">{text.missing}</p>}>
      {(tournament) => (
        <div className="tournament stack">
          <PageHeading title={tournament.name} lead={summaryOf(tournament)} />
          <Sheets tournament={tournament} />
        </div>
      )}
    </Loaded>
  );
}

export function EmbeddedTournament({ id }: { id: string }) {
  return (
    <LivePollMs value={POLL_MS}>
      <Content id={id} />
    </LivePollMs>
  );
}
