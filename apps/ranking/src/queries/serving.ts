import { type Refusal, refuse } from '@duelog/contracts';
import { type Checkpoint, Checkpoints, Views } from '@duelog/event-log';
import { type AtSnapshot, withSnapshot } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import pTimeout from 'p-timeout';
import { Drafts } from '../rebuild/drafts.js';
import { Editions } from '../views/editions.js';
import { type Generation, storedGeneration } from '../views/generation.js';
import { VIEWS_VERSION } from '../views/ranking.views.js';

type Query<Value> = (generation: Generation, checkpoint: Checkpoint) => Promise<Value | Refusal>;

/** Inside the deadline of the gateway's calls. */
const DRAFT_WAIT_MS = 1_500;
/** The generation is whole by now, but may not have been when its checkpoint was read. */
const AGAIN = Symbol('again');

/**
 * Runs queries on the generation that serves. The checkpoint is read afresh each time: another replica may have
 * switched generations, and the old one stands still.
 */
@Injectable()
export class Serving {
  constructor(
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    private readonly drafts: Drafts,
    private readonly editions: Editions,
  ) {}

  async read<Value>(query: Query<Value>): Promise<Value | Refusal> {
    const answer = await this.run(query, this.checkpoints.latest);
    return answer === AGAIN ? this.read(query) : answer;
  }

  /** The checkpoint and all of the query's reads see one moment, so a page agrees with its ranks while matches flow. */
  async readSnapshot<Value>(query: Query<Value>): Promise<Value | Refusal> {
    const answer = await withSnapshot(this.views.connection, (at) =>
      this.run(query, () => at((options) => this.checkpoints.read(options)), at),
    );
    return answer === AGAIN ? this.readSnapshot(query) : answer;
  }

  /** It waits a little for a draft: enough for a new installation to answer its first query. */
  async isWhole(generation: number): Promise<boolean> {
    if (await this.editions.of(generation)) return true;
    const state = await pTimeout(this.drafts.inspect(generation), {
      milliseconds: DRAFT_WAIT_MS,
      message: false,
    });
    return state === 'whole';
  }

  private async run<Value>(query: Query<Value>, readCheckpoint: () => Promise<Checkpoint>, at?: AtSnapshot) {
    const whole = this.editions.lastFound;
    const checkpoint = await readCheckpoint();
    const { generation, viewsVersion } = checkpoint;
    const isOurs = viewsVersion === VIEWS_VERSION;
    if (isOurs && generation === whole)
      return query(storedGeneration(this.views, generation, at), checkpoint);
    if (isOurs && (await this.isWhole(generation))) return AGAIN;
    return refuse('unavailable', 'ranking is rebuilding its views. Try again shortly.');
  }
}
