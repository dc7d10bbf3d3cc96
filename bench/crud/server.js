// The baseline: what a competent team would write without events. One process, the driver, one transaction.
import { hash, verify } from '@node-rs/argon2';
import { Tokens } from '@duelog/service-kit';
import Fastify from 'fastify';
import { LRUCache } from 'lru-cache';
import { mongo } from 'mongoose';
import { v7 as uuid } from 'uuid';
import { httpError, newPlayer, playMatch } from './matches.js';

const MAX_REMEMBERED_TOKENS = 20_000;
const MAJORITY = { readConcern: { level: 'majority' }, writeConcern: { w: 'majority' } };

const { MONGODB_URL, DATABASE, HOST, PORT, JWT_SECRET } = process.env;
const client = await mongo.MongoClient.connect(MONGODB_URL, MAJORITY);
const players = client.db(DATABASE).collection('players');
const matches = client.db(DATABASE).collection('matches');
// What logins, leaderboards and histories need, and no more: every index slows the writes.
await players.createIndexes([
  { key: { nickname: 1 }, unique: true },
  ...['score', 'wins', 'skill.rating'].map((field) => ({ key: { [field]: -1, _id: 1 } })),
]);
await matches.createIndex({ playerIds: 1, _id: -1 });

const tokens = new Tokens([JWT_SECRET]);
const verified = new LRUCache({
  max: MAX_REMEMBERED_TOKENS,
  memoMethod: (token) => tokens.verify('access', token),
});

function callerOf({ headers }) {
  const claims = verified.memo(headers.authorization?.replace(/^Bearer +/i, '') ?? '');
  if (!claims || claims.expiresAtMs <= Date.now()) throw httpError(401, 'Send a valid access token.');
  return claims;
}

const app = Fastify();

app.post('/api/players', async ({ body: { nickname, password, stefamonIds } }, reply) => {
  const player = newPlayer(nickname, await hash(password), stefamonIds);
  await players.insertOne(player);
  return reply.code(201).send({ id: player._id });
});

app.post('/api/sessions', async ({ body: { nickname, password } }, reply) => {
  const player = await players.findOne({ nickname });
  if (!player || !(await verify(player.passwordHash, password))) throw httpError(401, 'Wrong credentials.');
  const login = { playerId: player._id, loginId: uuid(), generation: 0 };
  await players.updateOne({ _id: player._id }, { $push: { loginIds: login.loginId } });
  return reply.code(201).send({ accessToken: tokens.sign('access', login) });
});

const body = {
  type: 'object',
  required: ['game', 'opponent'],
  properties: { game: { const: 'stefamon' }, opponent: { type: 'string' } },
};

app.post('/api/matches', { schema: { body } }, async (request, reply) => {
  const caller = callerOf(request);
  const match = await client.withSession((session) =>
    session.withTransaction(() => playMatch({ players, matches, session }, caller, request.body.opponent)),
  );
  return reply.code(201).send(match);
});

await app.listen({ host: HOST, port: Number(PORT) });
process.on('disconnect', () => process.exit());
process.send('ready');
