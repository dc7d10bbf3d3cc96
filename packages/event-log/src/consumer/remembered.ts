import { LRUCache } from 'lru-cache';
import type { Checkpoint } from './checkpoints.js';
import { touchedSince } from './touched.js';

/**
 * What was read from the views about each of some subjects, kept until a batch touches that subject. No timer decides
 * that: each reader brings a checkpoint that was read after its request came, and so misses no write of any replica.
 */
export class Remembered<Value> {
  private readonly values: LRUCache<string, Promise<Value>>;
  private at = { revision: 0, generation: 0 };

  constructor(maxSubjects: number) {
    this.values = new LRUCache({ max: maxSubjects });
  }

  /** The value is shared, so nobody may change it. */
  get(checkpoint: Checkpoint, subject: string, read: (subject: string) => Promise<Value>): Promise<Value> {
    this.advanceTo(checkpoint);
    // A reader who was overtaken may be reading a generation that no longer serves.
    if (checkpoint.generation !== this.at.generation) return read(subject);

    const known = this.values.get(subject);
    if (known) return known;
    // It is entered as it begins, so a batch that crosses it strikes it out.
    const value = read(subject);
    this.values.set(subject, value);
    value.catch(() => this.values.delete(subject));
    return value;
  }

  advanceTo(checkpoint: Checkpoint): void {
    if (checkpoint.revision <= this.at.revision) return;
    const touched = touchedSince(checkpoint, this.at.revision);
    if (touched) for (const subject of touched) this.values.delete(subject);
    else if (this.values.size > 0) this.values.clear();
    this.at = checkpoint;
  }
}
