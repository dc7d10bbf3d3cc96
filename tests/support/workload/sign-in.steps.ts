// The ways in that need no password, and named keys.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { PASSWORD, uniqueName } from '../api.js';
import type { Table } from './table.js';

/** Logins take no Idempotency-Key, so one is repeated until its effects show everywhere. */
async function logIn({ caller }: Table, key: string | undefined, request: string, body: object) {
  const { body: session } = await caller.until(request, async () => {
    const answer = await caller.ask(key, request, body);
    assert(answer.status < 300, `${request} gave ${JSON.stringify(answer)}`);
    return answer.status === 201 && answer;
  });
  return { id: session.player.id, token: session.accessToken };
}

/** A guest arrives twice at once, accepts an invitation, links an account and signs up. */
export async function guestsEvening(table: Table) {
  const { caller, keys } = table;
  const [deviceSecret, subject] = [randomUUID(), randomUUID()];
  const [guest, twin] = await Promise.all(
    [1, 2].map(() => logIn(table, undefined, 'POST /sessions/guest', { deviceSecret })),
  );
  assert.equal(guest.id, twin.id, 'One secret made two players.');

  const { code } = await caller.command(table.players[0].token, 'POST /invitations', { game: 'classic' });
  const match = await caller.command(guest.token, `POST /invitations/${code}/accept`);
  assert.equal(match.unrankedReason, 'guest');
  await table.noteEnding(await table.asReferee(`POST /matches/${match.id}/abort`));

  for (const provider of ['steam', 'discord'])
    await table.asReferee(`PUT /players/${guest.id}/identities/${provider}`, {
      subject,
      accessToken: guest.token,
    });
  await caller.command(guest.token, 'DELETE /me/identities/discord');
  await caller.command(guest.token, 'PUT /me/credentials', { nickname: uniqueName(), password: PASSWORD });
  await caller.command(guest.token, 'PATCH /me', { nickname: uniqueName() });
  table.lastingChecks.push(async () => {
    const again = await logIn(table, keys.refereeKey, 'POST /sessions/external', {
      provider: 'steam',
      subject,
    });
    assert.equal(again.id, guest.id, 'A linked account led to somebody else.');
  });
}

/** A scorer's phone gets a key by a link, and loses it. */
export async function scorersKey(table: Table) {
  const { caller } = table;
  const { id } = await table.asAdmin('POST /admin/keys', { name: uniqueName(), role: 'scorer' });
  const { code } = await table.asAdmin(`POST /admin/keys/${id}/links`);
  const { key } = await caller.command(undefined, 'POST /keys/redeem', { code });
  assert.equal((await caller.read(key, '/keys/current')).id, id);
  await table.asAdmin(`DELETE /admin/keys/${id}`);
  const isRefused = async () => assert.equal((await caller.ask(key, 'GET /keys/current')).status, 401);
  await isRefused();
  table.lastingChecks.push(isRefused);
}
