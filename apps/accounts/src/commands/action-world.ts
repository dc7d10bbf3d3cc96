import { v7 as uuid } from 'uuid';
import type { ActionWorld } from '../domain/profiles.js';
import type { Means } from './players.js';

type Fields = Record<string, unknown>;

/** `known` holds the personal fields that were read beforehand, by the id of their document. */
export function actionWorld({ nowMs, keep }: Means, known = new Map<string, Fields>()): ActionWorld {
  return {
    nowMs,
    newId: () => uuid(),
    personal: (id) => known.get(id) ?? {},
    keepPersonal(fields) {
      const id = keep('personal', JSON.stringify(fields));
      known.set(id, fields);
      return id;
    },
  };
}
