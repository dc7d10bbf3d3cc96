import { randomUUID } from 'node:crypto';
import { pause } from '@duelog/async';
import { correctionRebuildId, isRefusal, rankingCalls, systemCalls } from '@duelog/contracts';
import { connectDatabase } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { databaseName, Runtime, settingsSchema, withScratchGeneration } from '@duelog/service-kit';
import { start } from '../main.js';
import { auditViews } from '../rebuild/audit-views.js';
import { ScriptedLog } from './scripted-log.js';

const WAIT_MS = 60_000;

export async function until(condition) {
  for (const deadlineMs = Date.now() + WAIT_MS; Date.now() < deadlineMs; await pause(20)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${condition}`);
}

/** One running replica of ranking, called as the gateway calls it. */
class Replica {
  constructor(log, runtime, running) {
    Object.assign(this, { log, runtime, running });
  }

  async call({ pattern }, input) {
    const context = { actor: 'admin', correlationId: 'test' };
    const answer = await this.runtime.neighbours.get('ranking')(pattern, { input, context });
    return isRefusal(answer) ? answer : answer.value;
  }

  board(board, options = {}) {
    return this.call(rankingCalls.leaderboard, { board, by: 'score', limit: 100, ...options });
  }

  history(playerId, options = {}) {
    return this.call(rankingCalls.history, { playerId, limit: 100, ...options });
  }

  progress(id) {
    return this.call(systemCalls.rebuildProgress, { id });
  }

  /** Waits until the live view has applied both logs. */
  async caughtUp() {
    for (const [source, { position }] of Object.entries(this.log.heads)) {
      const head = await this.call(systemCalls.reached, { source, position, waitMs: WAIT_MS });
      if (head !== 0) throw new Error(`Ranking did not reach ${source}/${position}.`);
    }
  }

  /** Appends to a log, and waits for the live view. Gives the position. */
  async given(source, ...commits) {
    const position = this.log.append(source, ...commits);
    await this.caughtUp();
    return position;
  }

  done(id) {
    return until(async () => {
      const rebuild = await this.progress(id);
      return rebuild.status === 'done' && rebuild;
    });
  }

  /** Waits until every amendment so far is served. */
  amended() {
    return this.done(correctionRebuildId(this.log.heads.battles.position));
  }

  async rebuild() {
    return this.done((await this.call(systemCalls.rebuild, null)).id);
  }

  async stop() {
    await this.running?.close();
    this.running = undefined;
  }
}

/** A database of its own on the real MongoDB, two scripted logs, and any number of replicas. */
export class TestRanking {
  log = new ScriptedLog();
  replicas = [];
  settings = settingsSchema.parse({
    MONGODB_URL: process.env.MONGODB_URL,
    DUELOG_NAMESPACE: `test-${randomUUID().slice(0, 13)}`,
    DUELOG_LOG_LEVEL: 'error',
  });

  async start(settings = {}) {
    const games = new Games([{ id: 'chess' }, { id: 'go' }]);
    const clock = { nowMs: () => this.log.nowMs, pause };
    const runtime = Object.assign(new Runtime({ ...this.settings, ...settings }, games), {
      eventLog: this.log,
      clock,
    });
    const replica = new Replica(this.log, runtime, await start(runtime));
    this.replicas.push(replica);
    return replica;
  }

  async database() {
    this.connection ??= await connectDatabase(
      this.settings.MONGODB_URL,
      databaseName(this.settings, 'ranking'),
    );
    return this.connection;
  }

  /** How the serving generation differs from a replay. */
  async audit(options = {}) {
    const serving = await this.database();
    const signal = AbortSignal.timeout(WAIT_MS);
    return withScratchGeneration(serving, (scratch) =>
      auditViews({ serving, scratch, eventLog: this.log, signal, ...options }),
    );
  }

  /** The generations that have collections. */
  async generations() {
    const collections = await (await this.database()).listCollections();
    const numbers = collections.flatMap(({ name }) => name.split('.').slice(1).map(Number));
    return [...new Set(numbers)].sort((a, b) => a - b);
  }

  async close() {
    await Promise.all(this.replicas.map((replica) => replica.stop()));
    await (await this.database()).dropDatabase();
    await this.connection.close();
  }
}

/** Every item of a list, read a page at a time. */
export async function allPages(read, limit) {
  const items = [];
  for (let cursor; cursor !== null;) {
    const page = await read({ limit, cursor });
    if (isRefusal(page)) throw new Error(page.detail);
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}
