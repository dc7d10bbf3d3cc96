import { amendmentsView, seasonsView } from './amendments.view.js';
import { editionView } from './editions.js';
import { histogramsView } from './histograms.view.js';
import { historyView } from './history.view.js';
import { progressView } from './progress.view.js';
import { standingsView } from './standings.view.js';

/** Raise it when a view or the fold changes: the next start then rebuilds them. */
export const VIEWS_VERSION = 2;

export const rankingViews = [
  standingsView,
  histogramsView,
  historyView,
  amendmentsView,
  seasonsView,
  progressView,
  editionView,
];
