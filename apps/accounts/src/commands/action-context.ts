import { randomBytes } from 'node:crypto';
import { v7 as uuid } from 'uuid';
import type { ActionContext } from '../domain/profiles.js';
import type { PlayerContext } from './players.js';

type Fields = Record<string, unknown>;

/** `known` holds the personal fields that were read beforehand, by the id of their document. */
export function actionContext(
  { nowMs, keep }: PlayerContext,
  known = new Map<string, Fields>(),
): ActionContext {
  return {
    nowMs,
    newId: () => uuid(),
    get seed() {
      return randomBytes(16).toString('hex');
    },
    personal: (id) => known.get(id) ?? {},
    keepPersonal(fields) {
      const id = keep('personal', JSON.stringify(fields));
      known.set(id, fields);
      return id;
    },
  };
}
