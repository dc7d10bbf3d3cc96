import { type CallContext, type InputOf, type Table, tableCalls } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import { Services } from '../services/services.js';

export function isOver({ result, abortReason }: Table): boolean {
  return result !== null || abortReason !== null;
}

@Injectable()
export class Tables {
  constructor(private readonly services: Services) {}

  async read(input: InputOf<typeof tableCalls.table>, request?: { context: CallContext }): Promise<Table> {
    const { table, position } = await this.services.ask(tableCalls.table, input, request);
    if (isOver(table)) await this.endingShows(position);
    return table;
  }

  /** A request can find a flag fallen, or make the game fail. That ends the table, and so its refusal waits too. */
  async refuse(matchId: string, error: unknown): Promise<never> {
    if (error instanceof Problem && ['match_over', 'game_failed'].includes(error.code))
      await this.read({ matchId, playerId: null }).catch(() => undefined);
    throw error;
  }

  /** Whoever sees a table end will next ask for its match, or play again. So that news waits for its effects. */
  async endingShows(position: number): Promise<void> {
    await this.services.effects.settle(['TableEnded'], { moves: position });
  }
}
