import { randomBytes } from 'node:crypto';
import { formatCents, hashSeed, STARTING_SCORE } from '@duelog/contracts';
import { createRandom, playBattle } from '@duelog/game-kit';
import { v7 as uuid } from 'uuid';
import { stefamon } from '../rig/players.js';
import { afterPeriod, STARTING_SKILL } from '../rig/product.js';

const SEED_BYTES = 16;

export const httpError = (statusCode, message) => Object.assign(new Error(message), { statusCode });

export function newPlayer(nickname, passwordHash, stefamonIds) {
  const team = stefamonIds.map((id) => {
    const { price, ...creature } = stefamon.catalogue.find((offered) => offered.id === id);
    return creature;
  });
  const standing = { score: STARTING_SCORE, wins: 0, losses: 0, skill: STARTING_SKILL };
  return { _id: uuid(), nickname, passwordHash, loginIds: [], team, cents: 0, ...standing };
}

/** Three statements: one read serves the login check and both teams, and one write both standings and the coins. */
export async function playMatch({ players, matches, session }, { playerId, loginId }, opponentId) {
  const playerIds = [playerId, opponentId];
  const found = await players
    .find({ _id: { $in: playerIds } }, { session, projection: { passwordHash: 0 } })
    .toArray();
  const sides = playerIds.map((id) => found.find(({ _id }) => _id === id));
  if (!sides[0]?.loginIds.includes(loginId)) throw httpError(401, 'This login has ended.');
  if (found.length < 2) throw httpError(409, 'Name another registered player.');

  const seed = randomBytes(SEED_BYTES).toString('hex');
  const loadouts = sides.map(({ team }) => ({ team }));
  const fighters = loadouts.map((loadout) => ({ loadout, bot: false }));
  const { result, log, rewards } = playBattle(stefamon, stefamon.rulesVersion, fighters, createRandom(seed));
  const match = { _id: uuid(), playerIds, seed, result, rewards, at: new Date() };

  // As one string, a log is far cheaper to encode and to store than as hundreds of BSON documents.
  await matches.insertOne({ ...match, battle: JSON.stringify({ loadouts, log }) }, { session });
  await players.bulkWrite(
    sides.map((own, index) => standingAfter(own, sides[1 - index], index + 1, match)),
    { session },
  );
  return present(match, sides, loadouts, log);
}

function standingAfter(own, opponent, side, { result, rewards }) {
  const wins = Number(result === side);
  const cents = rewards.find((reward) => reward.side === side)?.cents ?? 0;
  const update = {
    $inc: { score: wins ? 1 : -1, wins, losses: 1 - wins, cents },
    $set: { skill: afterPeriod(own.skill, [{ opponent: opponent.skill, points: wins }]) },
  };
  return { updateOne: { filter: { _id: own._id }, update } };
}

/** The same Match that Duelog answers with, sentences included. */
function present({ _id, seed, result, rewards, at }, sides, loadouts, log) {
  const refs = sides.map(({ _id: id, nickname }) => ({ id, nickname }));
  const scene = { names: sides.map(({ nickname }) => nickname), loadouts, language: 'en' };
  return {
    id: _id,
    game: stefamon.id,
    rulesVersion: stefamon.rulesVersion,
    kind: 'simulated',
    pool: null,
    status: 'ended',
    abortReason: null,
    endReason: null,
    originalResult: null,
    recorded: false,
    ranked: true,
    unrankedReason: null,
    startedBy: 'player',
    sides: refs.map((player, index) => ({ player, bot: false, loadout: loadouts[index], report: null })),
    result,
    winner: refs[result - 1],
    rewards: rewards.map(({ side, cents }) => ({ side, coins: formatCents(cents) })),
    seed,
    seedHash: hashSeed(seed),
    log: log.map((entry) => Object.assign({}, entry, { text: stefamon.describe(entry, scene) })),
    data: null,
    privateData: null,
    externalId: null,
    corrections: [],
    startedAt: at,
    expiresAt: null,
    confirmBy: null,
    endedAt: at,
    settleBy: null,
  };
}
