import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import * as account from './account.steps.js';
import { Caller, Tally } from './caller.js';
import * as character from './character.steps.js';
import { clubsGame } from './club.steps.js';
import * as correction from './correction.steps.js';
import { hostedMatch } from './hosted.steps.js';
import * as match from './match.steps.js';
import { seeded } from './seeded.js';
import * as signIn from './sign-in.steps.js';
import { Table } from './table.js';
import * as tournament from './tournament.steps.js';

const MAX_TABLES = 32;

/** Writes go on throughout, and leave CPU to what is under test. */
export const STEADY = { restMs: 200 };

type Step = (table: Table) => Promise<unknown>;

/** How often each step is drawn. Hashing a password and rebuilding ranking cost far more than the rest. */
const WEIGHTS = new Map<Step, number>([
  [match.refereedMatch, 200],
  [match.racingResults, 60],
  [match.reportedMatch, 100],
  [match.quarrel, 10],
  [match.abortedMatch, 40],
  [match.timedOutMatch, 10],
  [match.battle, 200],
  [hostedMatch, 100],
  [match.challenge, 60],
  [match.queuedMatch, 20],
  [match.recordedResult, 60],
  [match.importedResults, 30],
  [account.adjustment, 100],
  [account.racingDebits, 30],
  [account.trade, 100],
  [account.refresh, 30],
  [account.racingNicknames, 30],
  [account.visit, 10],
  [account.selfDeletion, 20],
  [signIn.guestsEvening, 10],
  [signIn.scorersKey, 10],
  [tournament.clubEvening, 10],
  [tournament.onlineFinal, 10],
  [clubsGame, 4],
  [correction.corrections, 2],
  [correction.voidByPlayer, 6],
  [correction.merges, 4],
  [correction.secondThoughts, 3],
  [correction.settledDispute, 4],
]);
/** For the table whose players have characters. */
const DUEL_WEIGHTS = new Map<Step, number>([
  [character.training, 60],
  [character.equipping, 120],
  [character.retiring, 30],
]);

const urnOf = (weights: Map<Step, number>) =>
  [...weights].flatMap(([step, weight]) => Array<Step>(weight).fill(step));
const duelStepsOf = ({ duels }: Table) => (duels ? [...DUEL_WEIGHTS.keys()] : []);

/** The settings that a stack needs for the workload. Its games are written into the folder. */
export function workloadSettings(folder: string) {
  const DUELOG_GAMES = join(folder, 'games.json');
  writeFileSync(
    DUELOG_GAMES,
    JSON.stringify([
      match.BLITZ,
      correction.DATED,
      ...Array.from({ length: MAX_TABLES }, (_, table) => match.queueGame(table)),
    ]),
  );
  return {
    DUELOG_GAMES,
    DUELOG_RATE_LIMIT: 'off',
    DUELOG_REPEAT_LIMIT: 'off',
    DUELOG_CHALLENGE_SECONDS: '3600',
    DUELOG_COOLDOWN_SECONDS: '0',
  };
}

interface Stack {
  urls: string[];
  adminKey: string;
  refereeKey: string;
}

/** Every kind of command, in a seeded order, from players who keep count of what they were told. */
export class Workload {
  readonly tally = new Tally();
  readonly tables: Table[] = [];
  private readonly failing = new AbortController();
  private playing?: Promise<unknown>;
  private isStopping = false;
  private pace: { tables: Table[]; restMs: number };

  constructor(
    private readonly stack: Stack,
    private readonly seed: string,
  ) {}

  /** Aborts, with the failure as its reason, as soon as any table sees a promise broken. */
  get failed(): AbortSignal {
    return this.failing.signal;
  }

  async addTable({ duels = this.tables.length === 0 } = {}): Promise<Table> {
    const index = this.tables.length;
    const randomFor = (use: string) => seeded(this.seed, `${use} ${index}`);
    const caller = new Caller(this.stack.urls, randomFor('caller'), this.tally, this.failed);
    const table = new Table(index, caller, randomFor('table'), this.stack, duels);
    this.tables.push(table);
    await table.seat();
    return table;
  }

  /** Takes every step once, at one table. */
  async playEveryStep(table = this.tables[0]): Promise<void> {
    for (const step of [...WEIGHTS.keys(), ...duelStepsOf(table)]) await step(table);
  }

  /** Keeps the tables playing until `stop`. Between them, they begin with every step once, and then rest after each. */
  start({ tables = this.tables, restMs = 0 } = {}): void {
    this.pace = { tables, restMs };
    this.play((table, place) => [
      ...[...WEIGHTS.keys()].filter((_, index) => index % tables.length === place),
      ...duelStepsOf(table),
    ]);
  }

  /** Goes on after a `stop`. */
  resume(): void {
    this.play(() => []);
  }

  /** Lets each table finish its step. Throws the first failure, if there was one. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await this.playing;
    this.failed.throwIfAborted();
  }

  async abandon(): Promise<void> {
    this.failing.abort();
    await this.playing;
  }

  async verify(): Promise<void> {
    await Promise.all(this.tables.map((table) => table.verify()));
  }

  private play(openingOf: (table: Table, place: number) => Step[]): void {
    const { tables, restMs } = this.pace;
    this.isStopping = false;
    const playAt = async (table: Table, place: number) => {
      const take = (step: Step) => account.stayLoggedIn(table).then(() => step(table));
      const urn = [...urnOf(WEIGHTS), ...(table.duels ? urnOf(DUEL_WEIGHTS) : [])];
      for (const step of openingOf(table, place)) await take(step);
      for (; !this.isStopping; await delay(restMs)) await take(table.random.pick(urn));
    };
    this.playing = Promise.all(
      tables.map((table, place) => playAt(table, place).catch((error) => this.failing.abort(error))),
    );
  }
}
