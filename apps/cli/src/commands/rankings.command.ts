import type { Input } from '@duelog/client';
import { type Command, Option } from 'commander';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { minuteOf, type OutputOptions, show, table } from '../terminal/output.js';

const LIMIT = ['--limit <count>', 'rows, up to 100 (default: 20)', Number] as const;
const DELETED = '(deleted)';

export function rankingCommands(program: Command): void {
  remoteCommand(program, 'board', 'show a leaderboard', [
    'board classic --by rating',
    'board overall --around Ana',
  ])
    .argument('<board>', "overall, or a game's id")
    .addOption(new Option('--by <order>', 'default: score').choices(['score', 'wins', 'rating']))
    .option('--season <id>', 'count only this season, or the current one')
    .addOption(
      new Option('--established', 'by rating, without provisional or long idle players').implies({
        by: 'rating',
      }),
    )
    .option('--around <player>', 'put this player in the middle')
    .option(...LIMIT)
    .action(
      async (board: string, { json, ...query }: OutputOptions & Omit<Input<'getLeaderboard'>, 'board'>) => {
        const page = await (await connect()).getLeaderboard({ board, ...query });
        const rows = page.items.map(({ rank, player, score, wins, losses, draws, rating, provisional }) => [
          ...[rank, player.nickname ?? DELETED, score, wins, losses, draws, rating],
          provisional ? 'provisional' : '',
        ]);
        show(
          { json },
          page,
          table([['Rank', 'Player', 'Score', 'Wins', 'Losses', 'Draws', 'Rating', ''], ...rows]),
        );
      },
    );

  remoteCommand(program, 'history', "show a player's matches, the last recorded first", [
    'history Mallory --game classic --limit 50',
  ])
    .argument('<player>', 'an id or a nickname')
    .option('--game <id>', 'only this game')
    .option('--opponent <player>', 'only against this player')
    .option(...LIMIT)
    .action(
      async (player: string, { json, ...query }: OutputOptions & Omit<Input<'getHistory'>, 'player'>) => {
        const page = await (await connect()).getHistory({ player, ...query });
        const rows = page.items.map(({ endedAt, game, opponent, outcome, ratingAfter, matchId }) => [
          ...[minuteOf(endedAt), game, opponent.nickname ?? DELETED],
          ...[outcome, ratingAfter, matchId],
        ]);
        show(
          { json },
          page,
          table([['Ended (UTC)', 'Game', 'Opponent', 'Outcome', 'Rating', 'Match'], ...rows]),
        );
      },
    );
}
