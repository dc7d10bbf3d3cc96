import { isNotAllowed } from '@duelog/event-store';
import type { Connection } from 'mongoose';

export const ABANDONED_AFTER_MS = 2_000;

/**
 * A replica that is killed or paused inside a transaction keeps its locks until MongoDB times it out, by
 * default after a minute. Aborting it early is safe: its batch is applied again from the checkpoint.
 * Where that is not allowed, the caller waits for the timeout.
 */
export async function abortAbandonedTransactions(connection: Connection): Promise<void> {
  await killIdleSessions(connection).catch((error: unknown) => {
    if (!isNotAllowed(error)) throw error;
  });
}

async function killIdleSessions(connection: Connection): Promise<void> {
  const admin = connection.getClient().db('admin');
  const sessions = await admin
    .aggregate<{ lsid: { id: unknown } }>(
      [
        { $currentOp: { idleSessions: true } },
        {
          $match: {
            type: 'idleSession',
            appName: connection.name,
            'transaction.timeInactiveMicros': { $gt: ABANDONED_AFTER_MS * 1_000 },
          },
        },
      ],
      { readConcern: { level: 'local' } },
    )
    .toArray();
  if (sessions.length > 0)
    await admin.command({ killSessions: sessions.map(({ lsid }) => ({ id: lsid.id })) });
}

/** For work outside a transaction, which does not fail at such a lock but waits for it. */
export async function despiteAbandonedTransactions<Result>(
  connection: Connection,
  work: () => Promise<Result>,
): Promise<Result> {
  const abort = () => void abortAbandonedTransactions(connection).catch(() => undefined);
  const aborting = setInterval(abort, ABANDONED_AFTER_MS / 4);
  return work().finally(() => clearInterval(aborting));
}
