import type { ChallengeRecord, Recorded } from '@duelog/contracts';
import { defineView, View, type ViewBatch } from '@duelog/event-log';
import { Controller } from '@nestjs/common';
import { Schema } from 'mongoose';

export type ChallengeRow = Omit<ChallengeRecord, 'id'> & { _id: string; position: number };

const whileOpen = { partialFilterExpression: { status: 'open' } };

export const challengesView = defineView(
  'challenges',
  new Schema<ChallengeRow>({
    _id: String,
    game: String,
    challengerId: String,
    opponentId: String,
    status: String,
    createdAt: String,
    expiresAt: String,
    position: Number,
  })
    .index({ challengerId: 1 }, whileOpen)
    .index({ opponentId: 1 }, whileOpen)
    .index({ expiresAt: 1 }, whileOpen),
);

@Controller()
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
