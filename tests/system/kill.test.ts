import { afterAll, expect, test } from '@jest/globals';
import { bodyOf, connect, WAIT_TIMEOUT_MS } from '../support/api.js';
import { fixture } from '../support/fixture-games.js';
import { startDuelog, waitUntil } from '../support/index.js';

let stack;
afterAll(() => stack?.stop());

test('a deadline, a ticket and a login all survive a kill', async () => {
  stack = await startDuelog({
    env: { DUELOG_GAMES: fixture('reported-games.json'), DUELOG_MATCH_SECONDS: '2' },
  });
  const api = connect(stack);
  const [home, away, waiting, latecomer] = await api.players(4);
  const ticket = await bodyOf(waiting.put('/me/ticket', { game: 'queued' }));
  const match = await api.start(home, away);
  await stack.halt('SIGKILL');
  await waitUntil('the deadline to pass', WAIT_TIMEOUT_MS, () => Date.now() > Date.parse(match.expiresAt));
  await stack.restart();

  expect(
    await api.anyone.readUntil(`/matches/${match.id}`, ({ status }) => status !== 'playing'),
  ).toMatchObject({ status: 'aborted', abortReason: 'timeout' });
  expect(await home.readUntil('/me', ({ playing }) => !playing)).toMatchObject({ score: 1000 });
  await bodyOf(latecomer.put('/me/ticket', { game: 'queued' }));
  expect(await waiting.readUntil('/me/ticket', ({ status }) => status !== 'waiting')).toMatchObject({
    id: ticket.id,
    status: 'matched',
  });
});
