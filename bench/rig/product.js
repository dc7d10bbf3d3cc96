// The parts of the built product that no package exports. Seeds and baselines use them, so as to copy none.
export { pairTickets } from '../../apps/matchmaking/dist/domain/pairing.js';
export { afterPeriod, STARTING_SKILL } from '../../apps/ranking/dist/domain/glicko.js';
export { createKafka } from '../../packages/event-log/dist/kafka/kafka-client.js';
