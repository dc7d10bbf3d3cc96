import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { waitUntil } from '@duelog/local-stack';
import { Tokens } from '@duelog/service-kit';
import pLimit from 'p-limit';
import { startDuelog } from '../rig/duelog.js';
import { note } from '../rig/rig.js';
import { count, figure } from '../rig/statistics.js';
import { seedPlayers } from '../seeds/players.js';

const CONCURRENT_OPENINGS = 64;
const EVENT_TIMEOUT_MS = 60_000;

export const rows = ['streams'];

/** On Kafka, where the gateway is a process of its own. Each stream is another player's. */
export async function measure(rig) {
  const namespace = rig.newNamespace();
  const players = await seedPlayers(await rig.database(namespace, 'accounts'), rig.size.streams);
  const duelog = await startDuelog(rig, { namespace, kafka: await rig.kafka() });
  await duelog.caughtUp();
  const tokens = new Tokens([duelog.jwtSecret]);
  const { probe } = duelog.processes.gateway;

  const before = await probe('collectedMemory');
  const streams = await pLimit(CONCURRENT_OPENINGS).map(players, (player) =>
    openStream(rig, duelog.url, tokens.sign('access', player)),
  );
  const after = await probe('collectedMemory');

  const ends = [players[0].playerId, players.at(-1).playerId];
  await duelog.api.post('/matches', { game: 'classic', players: ends }, duelog.refereeKey);
  const pushed = () =>
    [streams[0], streams.at(-1)].every(({ text }) => text.includes('event: match.started'));
  await waitUntil('the pushes', EVENT_TIMEOUT_MS, pushed);
  assert.ok(streams.every(({ isOpen, text }) => isOpen && text.includes('event: state')));

  const kilobytesEach = (field) => (after[field] - before[field]) / streams.length / 1_000;
  const memory = figure(
    `Gateway memory for each of ${count(streams.length)} streams`,
    'KB',
    [kilobytesEach('rss')],
    {
      parts: { 'of which live heap:': kilobytesEach('heapUsed') },
      atMost: 40,
    },
  );
  return { streams: [memory] };
}

/** Resolves once the stream has sent its opening state. After a 503 it tries again, as a client would. */
async function openStream(rig, url, token) {
  const options = { headers: { authorization: `Bearer ${token}` }, agent: false, timeout: EVENT_TIMEOUT_MS };
  const response = await waitUntil('a stream', EVENT_TIMEOUT_MS, async () => {
    const answer = await new Promise((resolve, reject) => {
      const request = get(`${url}/api/me/events`, options, resolve);
      request.on('error', reject).on('timeout', () => request.destroy());
      rig.atEnd(() => request.destroy());
    });
    if (answer.statusCode === 200) return answer;
    const problem = await readText(answer);
    assert.equal(answer.statusCode, 503, problem);
    note(`Opening a stream again after ${problem}`);
  });
  const stream = { text: '', isOpen: true };
  response.on('close', () => (stream.isOpen = false));
  response.on('data', (chunk) => (stream.text += chunk));
  await once(response, 'data');
  return stream;
}
