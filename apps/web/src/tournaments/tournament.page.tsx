import type { Ref, Tournament } from '@duelog/client';
import { Printer } from 'lucide-react';
import { duelog, useViewer } from '../api/duelog.js';
import { formatMoment, formatMoney } from '../language/formats.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button, CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { DownloadButton } from '../ui/download-button.js';
import { EmbedButton } from '../ui/embed-button.js';
import { EntryLink } from '../ui/entry-link.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { useFilter } from '../ui/use-filter.js';
import { isOver, usePlacings, useTournament } from './queries.js';
import { Sheets, useSummary } from './sheets.js';
import { text } from './tournaments.text.js';

const takesEntries = ({ status, format }: Tournament) =>
  status === 'open' || (status === 'running' && format === 'swiss');

function OwnEntry({ tournament, viewer }: { tournament: Tournament; viewer: Ref }) {
  const placings = usePlacings(tournament).data;
  const own = placings?.find(({ player }) => player.id === viewer.id);
  const entry = { id: tournament.id, player: viewer.id };
  if (own && !own.withdrawn) {
    return (
      <>
        <p className="notice good grow">
          {text.entered} {tournament.play === 'online' && text.stayOnline}
        </p>
        <Confirmation
          command="leaveTournament"
          label={text.withdraw}
          warning={text.leaveWarning(tournament.name)}
          send={(api) => api.withdrawFromTournament(entry)}
        />
      </>
    );
  }
  return (
    placings &&
    takesEntries(tournament) && (
      <CommandButton command="joinTournament" look="primary" run={(api) => api.enterTournament(entry)}>
        {text.join}
      </CommandButton>
    )
  );
}

function TournamentView({ tournament }: { tournament: Tournament }) {
  const { id, name, status, startsAt, prizes } = tournament;
  const viewer = useViewer();
  const [view] = useFilter('view');
  const readCsv = async () =>
    new Blob([(await duelog.csv('getTournamentStandings', { id })).text], { type: 'text/csv' });
  return (
    <div className="tournament stack">
      <PageHeading title={name} lead={useSummary()(tournament)} />
      {status === 'open' && startsAt && <p>{text.startsAt(formatMoment(startsAt))}</p>}
      {prizes.length > 0 && (
        <p>
          <b>{text.prizes}:</b> {prizes.map(formatMoney).join(' · ')}
        </p>
      )}
      {!isOver(tournament) && (
        <div className="row screen-only">
          {viewer && <OwnEntry tournament={tournament} viewer={viewer} />}
          {!viewer && takesEntries(tournament) && (
            <EntryLink className="button primary" to="/login">
              {text.logInToJoin}
            </EntryLink>
          )}
        </div>
      )}
      <div className="card stack">
        <Sheets tournament={tournament} />
      </div>
      <div className="row screen-only">
        <Button look="small" onClick={() => print()}>
          <Printer /> {text.print}
        </Button>
        <DownloadButton look="small" fileName="standings.csv" read={readCsv}>
          CSV
        </DownloadButton>
        <EmbedButton
          path={`/embed/tournaments/${id}${view ? `?${new URLSearchParams({ view })}` : ''}`}
          title={name}
        />
      </div>
    </div>
  );
}

export default function TournamentPage({ id }: { id: string }) {
  return (
    <Loaded query={useTournament(id)} missing={<NotFoundPage />}>
      {(tournament) => <TournamentView tournament={tournament} />}
    </Loaded>
  );
}
