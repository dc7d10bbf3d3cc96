import type { Board } from '@duelog/client';
import { Argument, type Command } from 'commander';
import { CommandError } from '../failure.js';
import {
  type ChangeOptions,
  changePast,
  NO_WAIT,
  previewAndChange,
  previewing,
} from '../remote/change-past.js';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { show } from '../terminal/output.js';

const ORDERS = { played: 'in the order of play', recorded: 'in the order of recording' };

export function boardCommands(program: Command): void {
  remoteCommand(program, 'season', 'define a season, past or future, or remove one', [
    'season 2026 --from 2026-01-01 --to 2027-01-01',
    'season 2025 --remove',
  ])
    .argument('<id>', "the season's name; one that exists is redefined")
    .option('--from <time>', 'its first moment: a date or an ISO 8601 time')
    .option('--to <time>', 'the first moment after it')
    .option('--remove', 'remove it and its boards; its matches stay')
    .option(...NO_WAIT)
    .action(async (id: string, options: ChangeOptions & { from?: string; to?: string; remove?: boolean }) => {
      const { from = '', to = '', remove } = options;
      if (remove ? from || to : !from || !to)
        throw new CommandError('Give both --from and --to, or else --remove.');
      await changePast(options, async (duelog) =>
        remove
          ? [await duelog.removeSeason({ id }), `Removed season ${id}.`]
          : [await duelog.defineSeason({ id, from, to }), `Season ${id} runs from ${from} until ${to}.`],
      );
    });

  previewing(
    remoteCommand(program, 'rating-order', "show or set the order in which a game's matches are rated", [
      'rating-order classic played',
    ]),
  )
    .argument('<game>', "a game's id")
    .addArgument(
      new Argument('[order]', 'by their dates, or as they were entered').choices(Object.keys(ORDERS)),
    )
    .action(async (game: string, ratingOrder: Board['ratingOrder'] | undefined, options: ChangeOptions) => {
      if (!ratingOrder) {
        const board = await (await connect()).getBoard({ game });
        return show(options, board, `${game} is rated ${ORDERS[board.ratingOrder]}.`);
      }
      await previewAndChange(options, async (duelog, dryRun) => [
        await duelog.setRatingOrder({ game, ratingOrder, dryRun }),
        `${game} ${dryRun ? 'would be' : 'is now'} rated ${ORDERS[ratingOrder]}.`,
      ]);
    });
}
