// What players do with their wallets and logins, and what the operator does to them.
import assert from 'node:assert/strict';
import { PASSWORD, uniqueName } from '../api.js';
import { untilEnded } from './match.steps.js';
import type { Table } from './table.js';

const NEW_PASSWORD = 'changed';
const REFRESH_AFTER_MS = 300_000;

export async function adjustment(table: Table) {
  const player = table.random.pick(table.players);
  const coins = table.random.int(1, 9);
  await table.asAdmin(`POST /admin/players/${player.id}/adjustments`, {
    amount: `${coins}.00`,
    reason: 'A gift',
  });
  table.notePayment(player, coins * 100);
  await table.readBack(player);
}

/** Two debits of 200.00 race for a new member's 350.00. */
export async function racingDebits(table: Table) {
  const { id } = await table.asAdmin('POST /players', { nickname: uniqueName() });
  const debit = () =>
    table.caller.send(table.keys.adminKey, `POST /admin/players/${id}/adjustments`, {
      amount: '-200.00',
      reason: 'A fine',
    });
  const answers = await Promise.all([debit(), debit()]);
  assert.deepEqual(
    answers.map(({ status }) => status).sort(),
    [201, 409],
    'One balance paid two debits, or neither.',
  );
  await lasting(table, async () =>
    assert.equal((await table.caller.read(table.keys.adminKey, `/admin/players/${id}`)).balance, '150.00'),
  );
}

export async function trade(table: Table) {
  const player = table.random.pick(table.players);
  const stefamonId = String(table.random.int(3, 20));
  const cents = await table.buy(player, stefamonId);
  await table.readBack(player);
  const { items } = await table.caller.read(player.token, '/me/stefamons');
  await table.caller.command(player.token, 'PUT /me/stefamons/order', {
    stefamonIds: items.map(({ id }) => id).reverse(),
  });
  await table.caller.command(player.token, `DELETE /me/stefamons/${stefamonId}`);
  table.notePayment(player, cents);
  await table.readBack(player);
}

/** A refresh token works once, so after an unknown outcome the player logs in again. */
export async function refresh(table: Table) {
  table.refreshedAtMs = Date.now();
  for (const player of table.players) {
    const answer = await table.caller.attempt(undefined, 'POST /sessions/refresh', {
      refreshToken: player.refreshToken,
    });
    assert(!answer || answer.status < 300, `A refresh gave ${JSON.stringify(answer)}`);
    if (answer) table.caller.tally.acknowledged++;
    Object.assign(
      player,
      answer
        ? { token: answer.body.accessToken, refreshToken: answer.body.refreshToken }
        : await table.logIn(player.nickname),
    );
  }
}

/** A long run outlasts an access token. */
export async function stayLoggedIn(table: Table) {
  if (Date.now() - table.refreshedAtMs > REFRESH_AFTER_MS) await refresh(table);
}

export async function racingNicknames(table: Table) {
  const nickname = uniqueName();
  const answers = await Promise.all(
    [nickname, nickname.toUpperCase()].map((each) =>
      table.caller.send(table.keys.refereeKey, 'POST /players', { nickname: each }),
    ),
  );
  assert.deepEqual(
    answers.map(({ status }) => status).sort(),
    [201, 409],
    `${nickname} did not get exactly one owner.`,
  );
  const { id } = answers.find(({ status }) => status === 201).body;
  await lasting(table, async () =>
    assert.equal((await table.caller.read(undefined, `/players/${nickname}`)).id, id),
  );
}

/** A guest changes their password, is renamed, banned in mid-match and let back in, and leaves or is deleted. */
export async function visit(table: Table) {
  const {
    caller,
    players: [host],
  } = table;
  const statusOf = async (token: string | undefined, path: string) =>
    (await caller.ask(token, `GET ${path}`)).status;
  const { id } = await table.register();
  const nickname = uniqueName();
  await table.asAdmin(`PATCH /admin/players/${id}`, { nickname });
  const { token } = await table.logIn(nickname);
  await caller.command(token, 'PUT /me/password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });

  const match = await table.asReferee('POST /matches', { game: 'classic', players: [host.id, id] });
  await table.asAdmin(`PUT /admin/players/${id}/ban`, { reason: 'Cheating' });
  await table.noteEnding(await caller.read(undefined, `/matches/${match.id}`));
  assert.equal(await statusOf(token, '/me'), 403);
  await table.asAdmin(`DELETE /admin/players/${id}/ban`);

  const login = await table.logIn(nickname, NEW_PASSWORD);
  // Its retry finds the login ended, and is refused.
  await caller.ask(login.token, 'DELETE /sessions/current');
  assert.equal(await statusOf(login.token, '/me'), 401);

  await table.asAdmin(`PUT /admin/players/${id}/password`, { newPassword: PASSWORD });
  const leaves = table.lastingChecks.length % 2 === 0;
  if (leaves) await table.asAdmin(`DELETE /admin/players/${id}`);
  await lasting(table, async () =>
    assert.equal(await statusOf(undefined, `/players/${nickname}`), leaves ? 404 : 200),
  );
}

/** A guest deletes their own account in mid-match. */
export async function selfDeletion(table: Table) {
  const { caller } = table;
  const { id, nickname, token } = await table.guest();
  const match = await table.asReferee('POST /matches', {
    game: 'classic',
    players: [table.players[0].id, id],
  });
  const { status } = await caller.ask(token, 'DELETE /me', { password: PASSWORD });
  // A retry finds the login gone, and so cannot wait for the effects.
  assert([202, 204, 401].includes(status), `Deleting ${id} gave ${status}.`);
  caller.tally.acknowledged++;
  if (status !== 204) await untilEnded(table, match.id);
  await table.noteEnding(await caller.read(undefined, `/matches/${match.id}`));
  await lasting(table, async () => {
    assert.equal((await caller.ask(undefined, `GET /players/${nickname}`)).status, 404);
    assert.equal((await caller.ask(token, 'GET /me')).status, 401);
  });
}

/** Checks now, and again at the end. */
async function lasting(table: Table, check: () => Promise<void>) {
  await check();
  table.lastingChecks.push(check);
}
