import type { Tournament } from '@duelog/client';
import { useTermsName } from '../api/queries.js';
import { Toggles } from '../ui/toggles.js';
import { useFilter } from '../ui/use-filter.js';
import { Bracket } from './bracket.js';
import { Crosstable } from './crosstable.js';
import { Pairings } from './pairings.js';
import { Placings } from './placings.js';
import { text } from './tournaments.text.js';
import './tournaments.css';

const SHEETS = { standings: Placings, pairings: Pairings, crosstable: Crosstable, bracket: Bracket };
type Sheet = keyof typeof SHEETS;

/** Gives a tournament in one line. */
export function useSummary() {
  const termsName = useTermsName();
  return (tournament: Tournament) => {
    const { format, play, bestOf, entrants, status, round, rounds } = tournament;
    const stage = status === 'running' ? text.roundOf(round, rounds!) : text.statuses[status];
    return [
      termsName(tournament),
      text.formats[format],
      bestOf > 1 && text.bestOf(bestOf),
      text.plays[play],
      text.entrants(entrants),
      stage,
    ]
      .filter(Boolean)
      .join(' · ');
  };
}

/** All that anybody can read of a tournament, a sheet at a time. The address keeps the choice. */
export function Sheets({ tournament }: { tournament: Tournament }) {
  const [asked, choose] = useFilter('view');
  const { format, round } = tournament;
  const offered: Sheet[] =
    format === 'knockout' ? ['bracket', 'pairings', 'standings'] : ['standings', 'pairings', 'crosstable'];
  const view = offered.find((each) => each === asked) ?? (round === 0 ? 'standings' : offered[0]!);
  const Shown = SHEETS[view];
  return (
    <>
      <Toggles
        label={text.show}
        options={offered.map((each) => [each, text.views[each]])}
        value={view}
        choose={choose}
      />
      <h2 className="print-only">{text.views[view]}</h2>
      <Shown tournament={tournament} />
    </>
  );
}
