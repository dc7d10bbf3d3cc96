import {
  type Amendment,
  isRefusal,
  MAX_LISTED_VOIDS,
  type Preview,
  previewSchema,
  rankingCalls,
} from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { Services } from '../services/services.js';

export const dryRunSchema = z.boolean().optional().describe('Changes nothing, and answers with a preview');

export const amendedSchema = z.object({
  rebuildId: z.string().nullable().describe('Null in a dry run'),
  preview: previewSchema
    .nullable()
    .optional()
    .describe('In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy'),
});

export const listedMatchesSchema = z
  .array(z.string())
  .optional()
  .describe(`In a dry run: up to ${MAX_LISTED_VOIDS} of the matches`);

@Injectable()
export class Previews {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  /** A dry run's answer gets a preview in place of its planned events. Any other is left as it is. */
  async added<Answer extends { rebuildId: string | null; planned?: Amendment[] }>({
    planned,
    ...answer
  }: Answer) {
    return answer.rebuildId === null ? { ...answer, preview: await this.of(planned) } : answer;
  }

  private async of(amendments: Amendment[] | undefined): Promise<Preview | null> {
    const answer = amendments && (await this.services.call(rankingCalls.preview, { amendments }));
    if (!answer || isRefusal(answer) || !answer.value) return null;
    const { moves, total } = answer.value;
    const named = moves.map(async ({ playerId: id, ...move }) => {
      // Undoing a merge moves a player who still leads to another.
      const player = await this.directory.find(id);
      return { player: { id, nickname: player?.formerNickname ?? player?.nickname ?? null }, ...move };
    });
    return { moves: await Promise.all(named), total };
  }
}
