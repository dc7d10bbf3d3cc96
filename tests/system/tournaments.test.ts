import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, WAIT_TIMEOUT_MS } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { startDuelog, waitUntil } from '../support/index.js';
import { rawHttp } from '../support/raw-http.js';
import { playOnlineSwiss } from '../support/tournament-trials.js';

let stack, api;
beforeAll(async () => {
  stack = await startDuelog({ mode: 'cluster', without: ['tournaments'], env: { DUELOG_RATE_LIMIT: 'off' } });
  api = connect(stack);
});
afterAll(() => stack?.stop());

test('a deployment with no tournaments service is healthy, plays and pushes, and says what it lacks', async () => {
  const [winner, loser] = await api.players(2);
  const stream = await rawHttp(stack.url).listen('/me/events', { as: winner.accessToken });
  await stream.heard('state');
  const { id } = await api.play(winner, loser);
  await stream.heard('match.ended', id);
  stream.close();
  await bodyOf(api.admin.put(`/admin/players/${loser.id}/ban`, { reason: 'Cheating' }), 204);

  expect(await api.admin.read('/admin/status')).toMatchObject({ healthy: true, services: { length: 5 } });
  expect((await api.admin.read(`/admin/events?match=${id}`)).items).not.toEqual([]);
  expect((await bodyOf(api.anyone.get('/tournaments'), 503)).detail).toContain('DUELOG_TOURNAMENTS_ADDRESS');
  await waitUntil('the audit to find nothing pending', WAIT_TIMEOUT_MS, async () => {
    const report = await runAudit(stack.env);
    expect(report).toMatchObject({ code: 0, faults: [] });
    return report.pending === 0;
  });
});

test('once it is added, an online Swiss is played to its end through kills, and the audit is clean', async () => {
  await stack.restart({ without: [] });
  await playOnlineSwiss(stack, { clients: 4, rounds: 2, kills: ['tournaments', 'accounts'] });

  const { code, checks } = await runAudit(stack.env);
  expect(code).toBe(0);
  expect(checks.find(({ name }) => name === 'tournaments').checked).toBeGreaterThan(4);
});
