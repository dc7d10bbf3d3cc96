import { type AccountsEvent, type KeyRole, type Refusal, refuse } from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

export const MAX_KEYS = 100;
const LINK_MS = 86_400_000;

/** There is one keyring. */
export const KEYRING_ID = 'all';

export interface HeldKey {
  id: string;
  role: KeyRole;
  createdAt: string;
}

/** The named keys in force. */
export const keyringStream: Stream<HeldKey[], AccountsEvent> = {
  name: 'keyring',
  shape: 1,
  idsOf: ({ data }) => ('keyId' in data ? [KEYRING_ID] : []),
  initial: () => [],
  evolve(keys, { type, data }, { at }) {
    if (type === 'KeyCreated') return [...keys, { id: data.keyId, role: data.role, createdAt: at }];
    return type === 'KeyRevoked' ? keys.filter(({ id }) => id !== data.keyId) : keys;
  },
};

type Decided = AccountsEvent[] | Refusal;

function unknownKey(keys: HeldKey[], keyId: string): Refusal | undefined {
  return keys.some(({ id }) => id === keyId)
    ? undefined
    : refuse('not_found', 'No key in force has this id.');
}

export function createKey(keys: HeldKey[], keyId: string, role: KeyRole): Decided {
  return keys.length < MAX_KEYS
    ? [{ type: 'KeyCreated', data: { keyId, role } }]
    : refuse('too_many_keys', `There are ${MAX_KEYS} keys in force. Revoke one first.`);
}

export function revokeKey(keys: HeldKey[], keyId: string): Decided {
  return unknownKey(keys, keyId) ?? [{ type: 'KeyRevoked', data: { keyId } }];
}

export function makeLink(keys: HeldKey[], keyId: string, nowMs: number): Decided {
  const expiresAt = new Date(nowMs + LINK_MS).toISOString();
  return unknownKey(keys, keyId) ?? [{ type: 'KeyLinkMade', data: { keyId, expiresAt } }];
}

export function useLink(
  keys: HeldKey[],
  link: { keyId: string; expiresAt: string; isUsed: boolean } | undefined,
  nowMs: number,
): Decided {
  if (!link || link.isUsed || Date.parse(link.expiresAt) <= nowMs || unknownKey(keys, link.keyId))
    return refuse(
      'link_invalid',
      'This link was used already, has lapsed, or its key was revoked. Ask for a new one.',
    );
  return [{ type: 'KeyLinkUsed', data: { keyId: link.keyId } }];
}
