import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect } from '../support/api.js';
import { startInProcess } from '../support/start-in-process.js';

let stack;
beforeAll(async () => void (stack = await startInProcess({ DUELOG_RATE_LIMIT: 'off' })));
afterAll(() => stack?.stop());

test('every example in the OpenAPI document is accepted, by a Duelog that has what it names', async () => {
  const api = connect(stack);
  const { paths } = await api.anyone.read('/openapi.json');
  const waiting = new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods)
        .filter(([, { requestBody }]) => requestBody)
        .map(([method, { operationId, requestBody }]) => [
          operationId,
          { method, path, example: requestBody.content['application/json'].schema.example },
        ]),
    ),
  );

  async function send(caller, operationId, params = {}, secrets = {}) {
    const { method, path, example } = waiting.get(operationId);
    waiting.delete(operationId);
    const filled = path.replace('/api', '').replace(/\{(\w+)\}/g, (_, name) => params[name]);
    const { status, body } = await caller.send(method.toUpperCase(), filled, { ...example, ...secrets });
    if (status >= 300) throw new Error(`The example of ${operationId} got ${JSON.stringify(body)}`);
    return body;
  }

  await send(api.anyone, 'register');
  const { accessToken, refreshToken, player } = await send(api.anyone, 'logIn');
  const ada = api.as(accessToken);
  const rook = await api.player({ nickname: 'Rook' });
  await send(api.referee, 'verifySession', {}, { accessToken });
  await send(api.anyone, 'refreshSession', {}, { refreshToken });
  await send(api.admin, 'adjustWallet', { player: 'Ada' });
  await send(ada, 'buyStefamon');
  await send(ada, 'act', { game: 'stefamon', action: 'buy' });
  for (const id of ['orderTeam', 'startMatch', 'createCharacter', 'trainCharacter']) await send(ada, id);
  const table = await bodyOf(ada.post('/matches', { game: 'live-chess', bot: true }), 201);
  await send(ada, 'makeMove', table);
  await ada.post(`/matches/${table.id}/resignation`);
  // Items are won by chance, so this one can get no further than the inventory.
  await expect(send(ada, 'equipItem', { kind: 'lightsaber' })).rejects.toThrow('item_not_owned');
  for (const id of ['updateMe', 'sendChallenge', 'openTicket']) await send(ada, id);
  const match = await api.start(player, rook);
  for (const id of ['annotateMatch', 'reportResult', 'recordResult', 'recordResults'])
    await send(api.referee, id, match);
  for (const id of ['startRebuild', 'voidMatches', 'correctResult']) await send(api.admin, id, match);
  await send(api.admin, 'defineSeason', { id: 'spring' });
  const recorded = await api.record(await api.member('Ada L.'), rook);
  for (const id of ['editMatch', 'correctReason']) await send(api.admin, id, { ...recorded, index: 0 });
  const { voidId } = await bodyOf(
    api.admin.post('/admin/voids', { matchId: recorded.id, reason: 'A test' }),
    202,
  );
  for (const id of ['correctVoidReason', 'undoVoid']) await send(api.admin, id, { id: voidId });
  await send(api.admin, 'undoMerge', {
    id: (await send(api.admin, 'mergePlayers', {}, { dryRun: false })).mergeId,
  });
  await send(api.admin, 'setRatingOrder', { game: 'classic' });
  await send(api.playerIn(await send(api.anyone, 'logInAsGuest')), 'setCredentials');
  for (const id of ['findNames', 'findKeys', 'changeSite', 'defineGame'])
    await send(api.admin, id, { id: 'table-tennis' });
  await send(api.referee, 'logInExternal');
  await send(api.referee, 'linkIdentity', { player: (await api.member()).id, provider: 'steam' });
  const cup = { ...(await send(api.referee, 'createTournament')), player: 'Ada', round: 1, board: 1 };
  await api.referee.put(`/tournaments/${cup.id}/entries/Rook`);
  for (const id of ['editTournament', 'enterTournament', 'pairRound', 'enterBoardResult'])
    await send(api.referee, id, cup);
  await send(ada, 'invite');
  const { code } = await bodyOf(
    api.admin.post(`/admin/keys/${(await send(api.admin, 'createKey')).id}/links`),
    201,
  );
  await send(api.anyone, 'useKeyLink', {}, { code });
  // These need a provider, and can get no further than finding none.
  await expect(
    send(api.anyone, 'beginOidc', { provider: 'google' }, { returnTo: stack.url }),
  ).rejects.toThrow('no such provider');
  for (const id of ['logInWithOidc', 'linkWithOidc'])
    await expect(send(ada, id)).rejects.toThrow('sign_in_failed');
  await send(ada, 'changePassword');
  await send(await api.player(), 'deleteMe');
  for (const id of ['renamePlayer', 'resetPassword', 'banPlayer'])
    await send(api.admin, id, { player: rook.id });

  expect([...waiting.keys()]).toEqual([]);
});
