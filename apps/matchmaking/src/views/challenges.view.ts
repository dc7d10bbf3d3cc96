import type { ChallengeRecord, Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

export type ChallengeRow = Omit<ChallengeRecord, 'id'> & { _id: string; position: number };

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
        const { challengeId: _id, ...challenge } = data;
        batch.insert(challengesView, { _id, ...challenge, status: 'open', createdAt: at, position });
      }
    }
  }
}
