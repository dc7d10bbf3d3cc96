import type { Input } from '@duelog/client';
import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show, table } from '../terminal/output.js';

type Options = OutputOptions & Pick<Input<'listDisputes'>, 'player' | 'limit'> & { unsettled?: boolean };

const SIDE_HEADINGS = [1, 2].flatMap((side) => [`Side ${side}`, 'Claims', 'Disputes']);

export function disputesCommand(program: Command): void {
  remoteCommand(program, 'disputes', 'list the matches whose reports conflicted, newest first', [
    'disputes --unsettled',
    'disputes --player Mallory',
  ])
    .option('--player <player>', "only this player's")
    .option('--unsettled', 'only those that still have no result')
    .option('--limit <count>', 'rows, up to 100 (default: 20)', Number)
    .action(async ({ json, unsettled, ...query }: Options) => {
      const duelog = await connect(['DUELOG_ADMIN_KEY']);
      const page = await duelog.listDisputes({ ...query, settled: unsettled ? false : undefined });
      const rows = page.items.map(({ disputedAt, game, sides, status, matchId }) => [
        ...[disputedAt.slice(0, 16).replace('T', ' '), game],
        ...sides.flatMap(({ player, report, disputes }) => [
          player.nickname ?? '(deleted)',
          report === 0 ? 'draw' : 'win',
          disputes,
        ]),
        ...[status, matchId],
      ]);
      const headings = ['Disputed (UTC)', 'Game', ...SIDE_HEADINGS, 'Status', 'Match'];
      show({ json }, page, rows.length > 0 ? table([headings, ...rows]) : 'No disputes.');
    });
}
