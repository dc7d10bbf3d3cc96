import { timer } from '@duelog/event-store';
import { v7 as uuid } from 'uuid';
import {
  erasableKey,
  ledgerKeys,
  logIn,
  nicknameKey,
  playerStream,
  register,
  streamKey,
} from '../rig/product.js';
import { appendCommits, inBatches } from './bulk.js';

const LOGIN_MS = 86_400_000;

/** Registers players and logs them in, in the log of accounts, at none of the cost of hashing passwords. */
export async function seedPlayers(accounts, count) {
  const players = Array.from({ length: count }, (_, number) => ({
    playerId: uuid(),
    loginId: uuid(),
    generation: 0,
    nicknameId: uuid(),
    nickname: `seeded ${number}`,
  }));
  await inBatches(count, (numbers) =>
    accounts.collection('erasables').insertMany(numbers.map((number) => nicknameOf(players[number]))),
  );
  await appendCommits('accounts', accounts, count, (number) => arrivalOf(players[number]));
  return players;
}

function nicknameOf({ playerId, nicknameId, nickname }) {
  return { _id: nicknameId, playerId, kind: 'nickname', text: nickname };
}

async function arrivalOf({ playerId, loginId, nicknameId, nickname }) {
  const nowMs = Date.now();
  const login = { loginId, nowMs, expiresAt: new Date(nowMs + LOGIN_MS).toISOString() };
  const empty = playerStream.initial(playerId);
  const events = await register(empty, { nicknameId, passwordId: null }, [
    (player) => logIn(player, null, login),
  ]);
  const keys = [streamKey(playerStream.name, playerId, 1), nicknameKey(nickname), erasableKey(nicknameId)];
  return {
    ...timer('seed'),
    at: new Date(nowMs).toISOString(),
    events,
    keys: [...keys, ...ledgerKeys(empty, events)],
  };
}
