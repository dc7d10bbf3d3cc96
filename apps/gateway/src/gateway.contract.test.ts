import {
  accountsCalls,
  battlesCalls,
  matchmakingCalls,
  matchSchema,
  playerEventsSchema,
  rankingCalls,
  refuse,
  startingRecord,
  systemCalls,
} from '@duelog/contracts';
import { sampleCommits, sampleEvents } from '@duelog/contracts/testing';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { ALL_ROUTES } from './all-routes.js';
import { MAX_AUTHORIZATION_LENGTH } from './http/bound-headers.js';
import { ADMIN_KEY, REFEREE_KEY, runGatewayAlone, tokenOf } from './testing/run-gateway-alone.js';

const [rook, pawn] = sampleEvents('accounts', 'PlayerLoggedIn').map(({ playerId, loginId }) => ({
  playerId,
  loginId,
}));
const NICKNAMES = { [rook.playerId]: 'Rook', [pawn.playerId]: 'Pawn' };
const refOf = ({ playerId }) => ({ id: playerId, nickname: NICKNAMES[playerId] });
const [, started] = sampleEvents('matchmaking', 'MatchStarted');

let gateway;
beforeEach(async () => {
  gateway = await runGatewayAlone();
  gateway.answer(accountsCalls.authenticate, () => ({ value: { presencePosition: 0 } }));
  gateway.answer(accountsCalls.findPlayers, ({ references }) => ({
    value: references.map((id) => ({ id, nickname: NICKNAMES[id] })),
  }));
  gateway.answer(matchmakingCalls.seat, () => ({
    value: { currentMatchId: null, ticket: null, position: 0 },
  }));
  gateway.answer(matchmakingCalls.challenges, () => ({ value: { items: [], nextCursor: null } }));
  gateway.answer(battlesCalls.match, () => ({ value: startingRecord(started) }));
});
afterEach(() => gateway.close());

describe('what it asks', () => {
  const startMatch = (headers?) =>
    gateway.send(
      'POST /matches',
      REFEREE_KEY,
      { game: 'classic', players: [rook.playerId, pawn.playerId] },
      headers,
    );
  const acceptStart = () =>
    gateway.answer(matchmakingCalls.refereeMatch, () => ({
      value: started,
      heads: { matchmaking: 5 },
      types: ['MatchStarted'],
    }));

  test("a command carries its caller, its request's id and a digest of its key, and waits for its effects", async () => {
    acceptStart();
    const response = await startMatch({ 'x-request-id': 'trace-1', 'idempotency-key': 'first-try' });

    expect(response.status).toBe(201);
    expect(matchSchema.parse(await response.json()).sides).toMatchObject([
      { player: refOf(rook) },
      { player: refOf(pawn) },
    ]);
    const request = { key: expect.not.stringContaining('first-try'), fingerprint: expect.any(String) };
    expect(gateway.asked(matchmakingCalls.refereeMatch)).toMatchObject([
      {
        service: 'matchmaking',
        input: { game: 'classic', playerIds: [rook.playerId, pawn.playerId] },
        context: { actor: 'referee', correlationId: 'trace-1', request },
      },
    ]);
    expect(gateway.asked(systemCalls.reached)[0]).toMatchObject({
      service: 'battles',
      input: { source: 'matchmaking', position: 5 },
    });
  });

  test('a command that is stored, but whose effects cannot be followed, is a 202', async () => {
    acceptStart();
    gateway.answer(systemCalls.reached, () => refuse('unavailable', 'It is down.'));
    const response = await startMatch();
    expect([response.status, (await response.json()).id]).toEqual([202, started.matchId]);
  });

  test("a player's ticket asks accounts for the login and ranking for the rating, and a refusal is a problem", async () => {
    gateway.answer(rankingCalls.rating, () => ({ value: 1662 }));
    gateway.answer(matchmakingCalls.openTicket, () => refuse('player_busy', 'Rook is playing.'));
    const response = await gateway.send('PUT /me/ticket', tokenOf(rook), { game: 'classic' });

    expect(await response.json()).toMatchObject({
      status: 409,
      code: 'player_busy',
      detail: 'Rook is playing.',
    });
    expect(gateway.asked(accountsCalls.authenticate)).toMatchObject([{ input: { ...rook, present: true } }]);
    expect(gateway.asked(matchmakingCalls.openTicket)).toMatchObject([
      {
        input: { playerId: rook.playerId, game: 'classic', rating: 1662 },
        context: { actor: `player/${rook.playerId}` },
      },
    ]);
  });
});

describe('what it consumes', () => {
  test("matchmaking's frozen samples become pushes that fit the API's schemas", async () => {
    const [challenger, opponent] = [await gateway.listen(rook), await gateway.listen(pawn)];
    await gateway.deliver('matchmaking', sampleCommits('matchmaking'));

    const challenge = { game: 'classic', challenger: refOf(rook), opponent: refOf(pawn) };
    const [{ ticketId }] = sampleEvents('matchmaking', 'TicketOpened');
    const pushes = await challenger.heard(4);
    expect(pushes).toMatchObject([
      ['challenge.sent', challenge],
      ['challenge.closed', { ...challenge, status: 'accepted', matchId: started.matchId }],
      ['ticket.opened', { id: ticketId, status: 'waiting' }],
      ['ticket.cancelled', { id: ticketId, status: 'cancelled' }],
    ]);
    for (const [name, data] of pushes) expect(playerEventsSchema.shape[name].parse(data)).toEqual(data);
    expect((await opponent.heard(2)).map(([name]) => name)).toEqual([
      'challenge.received',
      'challenge.closed',
    ]);
  });

  test('a frozen MatchOpened is pushed as battles tells it', async () => {
    const change = { position: 1, index: 0, type: 'match.started', match: startingRecord(started) };
    gateway.answer(battlesCalls.changes, () => ({ value: { changes: [change], readTo: 1 } }));
    const stream = await gateway.listen(pawn);
    await gateway.deliver('battles', [
      sampleCommits('battles').find(({ events }) => events[0].type === 'MatchOpened'),
    ]);

    expect(await stream.heard(1)).toMatchObject([
      ['match.started', { id: started.matchId, status: 'playing' }],
    ]);
    expect(gateway.asked(battlesCalls.changes)).toMatchObject([{ input: { after: 0, limit: 1 } }]);
  });

  test('a frozen PlayerLoggedOut ends the stream of that login, and no other', async () => {
    const [staying, leaving] = [await gateway.listen(rook), await gateway.listen(pawn)];
    await gateway.deliver('accounts', sampleCommits('accounts'));
    await leaving.ended;

    await gateway.deliver('matchmaking', sampleCommits('matchmaking'));
    expect(await staying.heard(4)).toHaveLength(4);
  });
});

describe('text beyond its bound', () => {
  const LONG = 'Zq'.repeat(MAX_AUTHORIZATION_LENGTH * 0.6);
  const USUAL_HEADERS = [
    'Authorization',
    'Accept',
    'Content-Type',
    'Idempotency-Key',
    'Prefer',
    'X-Request-Id',
  ];
  const tokens = { player: tokenOf(rook), referee: REFEREE_KEY, admin: ADMIN_KEY };
  const routes = ALL_ROUTES.map(({ method, path, callers, headers, example }) => ({
    request: `${method} ${path}`,
    token: tokens[callers.at(-1)],
    headers: [...USUAL_HEADERS, ...Object.keys(headers ?? {})],
    body: method === 'GET' ? undefined : (example ?? {}),
  }));

  /** Whether the gateway matched, folded, split or passed on the whole of the text. */
  async function isWorkedOn(send, isWhole) {
    const onStrings = ['normalize', 'toLowerCase', 'split'].map((name) => jest.spyOn(String.prototype, name));
    const matched = jest.spyOn(RegExp.prototype, 'exec');
    const callsBefore = gateway.calls.length;
    await (await send()).body?.cancel();
    const texts = [...onStrings.flatMap(({ mock }) => mock.contexts), ...matched.mock.calls.flat()];
    jest.restoreAllMocks();
    return texts.map(String).some(isWhole) || JSON.stringify(gateway.calls.slice(callsBefore)).includes(LONG);
  }

  test("is not worked on in any route's path", async () => {
    const worked = [];
    const inPaths = routes.flatMap((route) =>
      (route.request.match(/{\w+}/g) ?? []).map((name) => ({ ...route, name })),
    );
    for (const { request, name, token, body } of inPaths) {
      const filled = request.replace(name, LONG).replace(/{\w+}/g, 'classic');
      // The router must read the whole path to find the parameter.
      if (
        await isWorkedOn(
          () => gateway.send(filled, token, body),
          (text) => text === LONG,
        )
      )
        worked.push(`${request} ${name}`);
    }
    expect(inPaths.length).toBeGreaterThan(30);
    expect(worked).toEqual([]);
  });

  test("is not worked on in any route's headers", async () => {
    const worked = [];
    for (const { request, token, body, headers } of routes) {
      for (const name of headers) {
        const send = () =>
          gateway.send(request.replace(/{\w+}/g, 'classic'), token, body, { [name.toLowerCase()]: LONG });
        if (await isWorkedOn(send, (text) => text.includes(LONG))) worked.push(`${request} ${name}`);
      }
    }
    expect(worked).toEqual([]);
  });
});
