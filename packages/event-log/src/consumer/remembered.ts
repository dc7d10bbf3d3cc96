import { LRUCache } from 'lru-cache';
import type { Checkpoint } from './checkpoints.js';
import { touchedSince } from './touched.js';

/**
 * What was read from the views about each of some subjects, kept until a batch touches that subject. No timer decides
 * that: each reader brings a checkpoint that was read after its request came, and so misses no write of any replica.
 */
export class Remembered<Value> {
  private readonly values: LRUCache<string, Promise<Value>>;
  private revision = 0;

  constructor(maxSubjects: number) {
    this.values = new LRUCache({ max: maxSubjects });
  }

  /** The value is shared, so nobody may change it. */
  get(checkpoint: Checkpoint, subject: string, read: (subject: string) => Promise<Value>): Promise<Value> {
    // A reader who was overtaken may be reading a generation that no longer serves.
    if (checkpoint.revision < this.revision) return read(subject);
    if (checkpoint.revision > this.revision) this.advanceTo(checkpoint);

    const known = this.values.get(subject);
    if (known) return known;
    // It is entered as it begins, so a batch that crosses it strikes it out.
    const value = read(subject);
    this.values.set(subject, value);
    value.catch(() => this.values.delete(subject));
    return value;
  }

  private advanceTo(checkpoint: Checkpoint): void {
    const touched = touchedSince(checkpoint, this.revision);
    if (touched) for (const subject of touched) this.values.delete(subject);
    else if (this.values.size > 0) this.values.clear();
    this.revision = checkpoint.revision;
  }
}
