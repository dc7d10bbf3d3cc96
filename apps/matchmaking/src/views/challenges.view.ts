import type { ChallengeRecord, EventData, Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

export type ChallengeRow = Omit<EventData<'ChallengeSent'>, 'challengeId'> &
  Pick<ChallengeRecord, 'status' | 'createdAt'> & { _id: string; position: number };

const whileOpen = { partialFilterExpression: { status: 'open' } };

export const challengesView = defineView<ChallengeRow>(
  'challenges',
  [{ challengerId: 1, position: -1 }, whileOpen],
  [{ opponentId: 1, position: -1 }, whileOpen],
  [{ expiresAt: 1 }, whileOpen],
);

@Projects(challengesView)
export class ChallengesView {
  @View('matchmaking', ['ChallengeSent', 'ChallengeClosed'])
  project(events: Recorded<'ChallengeSent' | 'ChallengeClosed'>[], batch: ViewBatch) {
    for (const { type, data, at, position } of events) {
      if (type === 'ChallengeClosed') {
        batch.set(challengesView, data.challengeId, { status: data.status });
      } else {
        const { challengeId: _id, pool, rematch, ...challenge } = data;
        batch.insert(challengesView, {
          _id,
          ...challenge,
          ...(pool && { pool }),
          ...(rematch && { rematch }),
          status: 'open',
          createdAt: at,
          position,
        });
      }
    }
  }
}
