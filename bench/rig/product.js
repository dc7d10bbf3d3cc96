// The parts of the built product that no package exports. Seeds and baselines use them, so as to copy none.
export { nicknameKey, register } from '../../apps/accounts/dist/domain/identity.js';
export { logIn } from '../../apps/accounts/dist/domain/logins.js';
export { playerStream } from '../../apps/accounts/dist/domain/player.js';
export { ledgerKeys } from '../../apps/accounts/dist/domain/wallet.js';
export { erasableKey } from '../../apps/accounts/dist/storage/erasables.js';
export { nameFields, playersView } from '../../apps/accounts/dist/views/players.view.js';
export { matchStream } from '../../apps/battles/dist/domain/match.js';
export { recordResult } from '../../apps/battles/dist/domain/past-results.js';

export { Queue } from '../../apps/matchmaking/dist/chores/queue.js';
export { Starter } from '../../apps/matchmaking/dist/commands/starter.js';
export { canPair, pairTickets } from '../../apps/matchmaking/dist/domain/pairing.js';
export { seatStream } from '../../apps/matchmaking/dist/domain/seat.js';
export { presenceView } from '../../apps/matchmaking/dist/views/roster.view.js';
export { ticketsView } from '../../apps/matchmaking/dist/views/tickets.view.js';
export { afterPeriod, STARTING_SKILL } from '../../apps/ranking/dist/domain/glicko.js';
export { ALL_TIME_OVERALL, freshStanding } from '../../apps/ranking/dist/domain/standing.js';
export { writeHistograms } from '../../apps/ranking/dist/views/histograms.view.js';
export { historyView } from '../../apps/ranking/dist/views/history.view.js';
export { placeKey, tableKey } from '../../apps/ranking/dist/views/keys.js';
export { standingsView, writeStandings } from '../../apps/ranking/dist/views/standings.view.js';
export { pairRound } from '../../apps/tournaments/dist/domain/rounds.js';
export { pairSwiss } from '../../apps/tournaments/dist/domain/swiss/pair-swiss.js';
export { after, tournamentStream } from '../../apps/tournaments/dist/domain/tournament.js';
export { createKafka } from '../../packages/event-log/dist/kafka/kafka-client.js';
export { toDocument } from '../../packages/event-store/dist/commit.schema.js';
export { streamKey } from '../../packages/event-store/dist/stream.js';
