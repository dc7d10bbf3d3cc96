import {
  accountsCalls,
  type AccountsEvent,
  findEvent,
  type InputOf,
  isRefusal,
  type NamedKey,
  type Refusal,
} from '@duelog/contracts';
import { done, EventStore, keyReused, type Origin, type Outcome } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import {
  createKey,
  type HeldKey,
  KEYRING_ID,
  keyringStream,
  makeLink,
  revokeKey,
  useLink,
} from '../domain/keyring.js';

/** The commit that issues a secret holds its hash, and is found by it. */
const issued = (digest: string) => `secret/${digest}`;
const created = (keyId: string) => `key/${keyId}`;
const linkMade = (digest: string) => `key-link/${digest}`;
const linkUsed = (digest: string) => `key-link/${digest}/used`;

/** Named keys. One has a secret from its creation, and another for each device that opened a link to it. */
@Controller()
export class KeysController {
  constructor(private readonly store: EventStore<AccountsEvent>) {}

  @Answers(accountsCalls.createKey)
  async create({ name, role, secretDigest }: InputOf<typeof accountsCalls.createKey>, origin: Origin) {
    const id = uuid();
    const outcome = await this.store.execute(origin, async ({ load }) => {
      const events = createKey(await load(keyringStream, KEYRING_ID), id, role);
      return isRefusal(events)
        ? events
        : { events, keys: [created(id), issued(secretDigest)], attachment: { name } };
    });
    if (isRefusal(outcome)) return outcome;
    const { keyId } = findEvent(outcome.events, 'KeyCreated')!;
    return (
      (await this.refuseOtherOnRetry(outcome, issued(secretDigest))) ?? {
        id: keyId,
        name,
        role,
        createdAt: outcome.at,
      }
    );
  }

  @Answers(accountsCalls.revokeKey)
  async revoke({ keyId }: InputOf<typeof accountsCalls.revokeKey>, origin: Origin) {
    return done(
      await this.store.execute(origin, async ({ load }) =>
        revokeKey(await load(keyringStream, KEYRING_ID), keyId),
      ),
    );
  }

  @Answers(accountsCalls.makeKeyLink)
  async makeLink({ keyId, codeDigest }: InputOf<typeof accountsCalls.makeKeyLink>, origin: Origin) {
    const outcome = await this.store.execute(origin, async ({ load, nowMs }) => {
      const events = makeLink(await load(keyringStream, KEYRING_ID), keyId, nowMs);
      return isRefusal(events) ? events : { events, keys: [linkMade(codeDigest)] };
    });
    if (isRefusal(outcome)) return outcome;
    const { expiresAt } = findEvent(outcome.events, 'KeyLinkMade')!;
    return (await this.refuseOtherOnRetry(outcome, linkMade(codeDigest))) ?? { expiresAt };
  }

  @Answers(accountsCalls.useKeyLink)
  async useLink({ codeDigest, secretDigest }: InputOf<typeof accountsCalls.useKeyLink>, origin: Origin) {
    const outcome = await this.store.execute(origin, async ({ load, nowMs }) => {
      // The keyring is loaded first: a use that this misses has then taken the keyring's next version.
      const keys = await load(keyringStream, KEYRING_ID);
      const [made, used] = await this.store.log.holdersOf([linkMade(codeDigest), linkUsed(codeDigest)]);
      const link = made && { ...findEvent(made.events, 'KeyLinkMade')!, isUsed: used !== undefined };
      const events = useLink(keys, link, nowMs);
      return isRefusal(events) ? events : { events, keys: [linkUsed(codeDigest), issued(secretDigest)] };
    });
    if (isRefusal(outcome)) return outcome;
    const { keyId } = findEvent(outcome.events, 'KeyLinkUsed')!;
    return this.named((await this.inForce(outcome.position)).find(({ id }) => id === keyId)!);
  }

  @Answers(accountsCalls.identifyKey)
  async identify({ secretDigest }: InputOf<typeof accountsCalls.identifyKey>) {
    const [holder, keys] = await Promise.all([this.store.log.holderOf(issued(secretDigest)), this.inForce()]);
    const issue =
      holder && (findEvent(holder.events, 'KeyCreated') ?? findEvent(holder.events, 'KeyLinkUsed'));
    const held = keys.find(({ id }) => id === issue?.keyId);
    return held ? { keyId: held.id, role: held.role } : null;
  }

  @Answers(accountsCalls.keys)
  async list() {
    return Promise.all((await this.inForce()).map((held) => this.named(held)));
  }

  @Answers(accountsCalls.keyNames)
  names({ keyIds }: InputOf<typeof accountsCalls.keyNames>) {
    return Promise.all(keyIds.map((id) => this.nameOf(id)));
  }

  /** A retry by another secret of the same admin's key derives another secret, which would open nothing. */
  private async refuseOtherOnRetry(
    { repeated }: Outcome<AccountsEvent>,
    key: string,
  ): Promise<Refusal | undefined> {
    return repeated && !(await this.store.log.holderOf(key)) ? keyReused() : undefined;
  }

  private async inForce(upTo?: number): Promise<HeldKey[]> {
    return (await this.store.load(keyringStream, KEYRING_ID, upTo)).state;
  }

  private async named({ id, role, createdAt }: HeldKey): Promise<NamedKey> {
    return { id, name: (await this.nameOf(id))!, role, createdAt };
  }

  private async nameOf(keyId: string): Promise<string | null> {
    const holder = await this.store.log.holderOf(created(keyId));
    return holder ? ((await this.store.log.attachmentAt(holder.position)) as { name: string }).name : null;
  }
}
