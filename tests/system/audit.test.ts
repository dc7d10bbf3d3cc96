import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import { mongo } from 'mongoose';
import { times } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { removeFolder, runDuelog, startDuelog, temporaryFolder, waitUntil } from '../support/index.js';
import { battle, startByReferee } from '../support/workload/match.steps.js';
import { STEADY, Workload, workloadSettings } from '../support/workload/workload.js';

const folder = temporaryFolder();
const client = new mongo.MongoClient(process.env.MONGODB_URL);
let duelog, workload;

beforeAll(async () => {
  duelog = await startDuelog({
    env: { ...workloadSettings(folder), KAFKA_BROKERS: process.env.KAFKA_BROKERS },
  });
  workload = new Workload(duelog, 'audit');
  await times(3, () => workload.addTable());
});
afterAll(async () => {
  await workload?.abandon();
  await duelog?.stop();
  await client.close();
  removeFolder(folder);
});

test('a system under load passes, and no scratch database stays behind', async () => {
  workload.start(STEADY);
  const reports = [await runAudit(duelog.env), await runAudit(duelog.env)];
  await workload.stop();

  expect(reports).toMatchObject(Array(2).fill({ code: 0, status: 'passed', faults: [] }));
  expect(reports[1].heads.battles).toBeGreaterThan(reports[0].heads.battles);
  const { databases } = await client.db().admin().listDatabases();
  expect(databases.filter(({ name }) => name.startsWith(`${duelog.namespace}_audit`))).toEqual([]);
});

test('an audit that cannot look exits with 2, and says why', async () => {
  expect(await runDuelog(['audit'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds no data'),
  });
  expect(await runAudit({ ...duelog.env, DUELOG_NAMESPACE: 'unused' })).toMatchObject({
    code: 2,
    faults: [expect.stringContaining('holds no log')],
  });
});

describe('on stopped data', () => {
  const originals = new Map();
  const database = (service) => client.db(`${duelog.namespace}_${service}`);

  /** A collection that is put back after the test. */
  async function spoil(service, name) {
    const collection = database(service).collection(name);
    originals.set(collection, await collection.find().toArray());
    return collection;
  }
  const spoilView = async (service, view) =>
    spoil(service, `${view}.${(await database(service).collection('checkpoints').findOne()).generation}`);

  const holding = (type, data = {}) => ({
    events: {
      $elemMatch: {
        type,
        ...Object.fromEntries(Object.entries(data).map(([field, value]) => [`data.${field}`, value])),
      },
    },
  });
  const REWARD = holding('WalletChanged', { reason: 'reward' });

  const PRIZE = holding('WalletChanged', { reason: 'prize' });
  const LATEST = { sort: { _id: -1 } };

  const edit = (service, filter, update, options?) => async () =>
    (await spoil(service, 'commits')).findOneAndUpdate(filter, update, options);
  const blank = (service, filter, options?) => edit(service, filter, { $set: { events: [] } }, options);
  const repeat = (service, filter) => async () => {
    const commits = await spoil(service, 'commits');
    const { keys, ...commit } = await commits.findOne(filter);
    await commits.insertOne({ ...commit, _id: (await commits.countDocuments()) + 1 });
  };
  const editView = (service, view, update) => async () =>
    (await spoilView(service, view)).updateOne({}, update);

  beforeAll(async () => {
    const [table] = workload.tables;
    await waitUntil('a snapshot', 120_000, async () => {
      await battle(table);
      return database('accounts').collection('snapshots').findOne();
    });
    await workload.verify();
    await startByReferee(table);
    await waitUntil(
      'the audit to find nothing pending',
      120_000,
      async () => (await runAudit(duelog.env)).pending === 0,
    );
    await duelog.halt();
  });

  afterEach(async () => {
    for (const [collection, documents] of [...originals].reverse()) {
      await collection.deleteMany();
      await collection.insertMany(documents);
    }
    originals.clear();
  });

  test('sound data passes every check, with a match that still waits for its result', async () => {
    const { code, stdout } = await runDuelog(['audit'], { env: duelog.env });

    expect(stdout.match(/^ok .*: [1-9][\d,]*\)$/gm)).toHaveLength(13);
    expect(code).toBe(0);
  });

  // Each audit is a process, so faults that cannot hide one another share one.
  test.each([
    [
      'logs that were damaged',
      [
        [
          async () => (await spoil('matchmaking', 'commits')).deleteOne({ _id: 2 }),
          'logs',
          /matchmaking jumps from position 1 to 3/,
        ],
        [
          async () => (await spoil('battles', 'commits')).findOneAndDelete({}, LATEST),
          'logs',
          /battles ends at position \d+, but accounts has read/,
        ],
        [
          edit('accounts', holding('PresenceChanged'), { $set: { 'events.$.data.online': 'yes' } }),
          'logs',
          /PresenceChanged at accounts\/\d+ fits no schema/,
        ],
        [
          edit('moves', holding('MoveMade'), { $set: { 'events.$.data.side': 2 } }),
          'tables',
          /has the wrong moves in turn 0/,
        ],
      ],
    ],
    [
      'things that happened twice',
      [
        [repeat('battles', holding('MatchEnded', { recorded: false })), 'matches', /ended 2 times/],
        [repeat('matchmaking', holding('MatchStarted')), 'matches', /started 2 times/],
        [repeat('battles', holding('PlayersMerged')), 'merges', /has 1 MergeOrdered and 2 PlayersMerged/],
        [repeat('accounts', REWARD), 'rewards', /was paid more than once/],
        [repeat('matchmaking', holding('SeatKept')), 'tournaments', /is still kept/],
        [repeat('accounts', PRIZE), 'tournaments', /prize of .* was paid more than once/],
        [
          edit('tournaments', holding('ResultEntered'), { $set: { 'events.$.data.matchId': 'another' } }),
          'tournaments',
          /has 2 matches/,
        ],
      ],
    ],
    [
      'things that never happened',
      [
        [
          blank('battles', holding('MatchEnded', { resolved: true, rewards: { $size: 0 } })),
          'matches',
          /started, and will never end/,
        ],
        [blank('accounts', REWARD), 'rewards', /was never paid/],
        [blank('accounts', PRIZE), 'tournaments', /prize of .* was never paid/],
        [
          blank('tournaments', holding('GameScored', { decideBy: { $exists: false } })),
          'tournaments',
          /does not have the result of its match/,
        ],

        [blank('matchmaking', holding('SeatsReleased')), 'seats', /was in two matches at once/],
        [() => undefined, 'seats', /is still seated in match/],
      ],
    ],
    [
      'loot that was never given',
      // The latest, since an earlier character may have retired, which excuses its loot.
      [
        [
          blank('accounts', holding('ProfileChanged', { cause: 'reward' }), LATEST),
          'rewards',
          /was never paid/,
        ],
      ],
    ],
    [
      'coins from nowhere',
      [
        [
          edit('accounts', REWARD, { $inc: { 'events.$.data.cents': 1 } }),
          'rewards',
          /was paid \d+\.01 instead of \d+\.00/,
        ],
        [() => undefined, 'wallets', /a balance of .* and a ledger that sums to/],
        [() => undefined, 'kafka', /differs from accounts\/\d+/],
        [
          async () =>
            (await spoil('accounts', 'snapshots')).updateOne({}, [
              {
                $set: {
                  state: {
                    $replaceOne: {
                      input: '$state',
                      find: '"balanceCents":',
                      replacement: '"balanceCents":9',
                    },
                  },
                },
              },
            ]),
          'snapshots',
          /player.* differs from its commits/,
        ],
      ],
    ],
    [
      'a debt, and a reward that was never drawn',
      [
        [
          edit('accounts', holding('WalletChanged'), {
            $set: { 'events.$.data.cents': -1, 'events.$.data.balanceCents': -1 },
          }),
          'wallets',
          /a balance of -0.01/,
        ],
        [
          edit('battles', holding('MatchEnded', { rewards: { $size: 1 } }), {
            $set: { 'events.$.data.rewards': [] },
          }),
          'rewards',
          /never drawn/,
        ],
      ],
    ],
    [
      'views that drifted, in every service',
      [
        [
          editView('accounts', 'players', { $set: { nickname: 'Impostor' } }),
          'views',
          /accounts's players differs from a replay in nickname/,
        ],
        [
          async () => (await spoilView('matchmaking', 'kits')).deleteOne(),
          'views',
          /matchmaking's kits is missing/,
        ],
        [
          async () => (await spoilView('battles', 'matches')).insertOne({ _id: 'ghost' }),
          'views',
          /ghost of battles's matches comes from no event/,
        ],
        [
          editView('tournaments', 'tournaments', { $set: { game: 'other' } }),
          'views',
          /tournaments differs from a replay in game/,
        ],
        [editView('ranking', 'standings', { $inc: { 'standing.score': 1 } }), 'ranking', /standings: serves/],
        [editView('ranking', 'history', { $inc: { scoreAfter: 1 } }), 'ranking', /history: serves/],
      ],
    ],
  ])('it catches %s', async (_, corruptions) => {
    for (const [corrupt] of corruptions) await corrupt();

    const { code, checks } = await runAudit(duelog.env);

    for (const [, check, message] of corruptions) {
      expect(checks.find(({ name }) => name === check)).toMatchObject({
        status: 'failed',
        examples: expect.arrayContaining([expect.stringMatching(message)]),
      });
    }
    expect(code).toBe(1);
  });

  // Last, since a topic cannot be put back.
  test('it catches a message in Kafka that is no commit, and one that differs from its commit', async () => {
    const producer = new kafkajs.Kafka({
      brokers: duelog.kafkaBrokers.split(','),
      logLevel: kafkajs.logLevel.NOTHING,
    }).producer();
    await producer.connect();
    const header = { logId: 'forged', at: '', actor: 'admin', cause: '', correlationId: '' };
    const forged = JSON.stringify({ ...header, position: 1, events: [] });
    await producer.send({
      topic: `${duelog.namespace}.battles`,
      messages: [{ value: 'Hello' }, { value: forged }],
    });
    await producer.disconnect();

    expect(await runAudit(duelog.env)).toMatchObject({
      code: 1,
      faults: [
        expect.stringContaining('is no commit that the store holds'),
        expect.stringContaining('differs from battles/1'),
      ],
    });
  });
});
