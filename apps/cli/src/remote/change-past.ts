import { createInterface } from 'node:readline/promises';
import type { Duelog, Preview } from '@duelog/client';
import type { Command } from 'commander';
import { CommandError } from '../failure.js';
import { counted, type OutputOptions, remark, show, table } from '../terminal/output.js';
import { connect } from './connect.js';
import { awaitBoards } from './follow-rebuild.js';

const MAX_SHOWN_MOVES = 20;

export const NO_WAIT = ['--no-wait', 'do not wait for the boards to show it'] as const;

export interface ChangeOptions extends OutputOptions {
  wait: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

interface Answer {
  rebuildId: string | null;
  preview?: Preview | null;
}

/** Sends the request, or its dry run, and says what came of it. */
type Change = (duelog: Duelog, dryRun: boolean) => Promise<[answer: Answer, summary: string | string[]]>;

/** Adds the options of a command that `previewAndChange` runs. */
export function previewing(command: Command): Command {
  return command
    .option('--dry-run', 'show whose rating would move, and change nothing')
    .option('--yes', 'at a terminal, do not show that and ask first')
    .option(...NO_WAIT);
}

/** At a terminal it shows the dry run, and asks. A script is not asked. */
export async function previewAndChange(options: ChangeOptions, change: Change): Promise<void> {
  const asks = process.stdin.isTTY && process.stdout.isTTY && !options.yes && !options.json;
  if (options.dryRun || asks) {
    const [answer, summary] = await change(await connect(['DUELOG_ADMIN_KEY']), true);
    show(options, answer, [summary, describePreview(answer.preview)].flat());
    if (options.dryRun) return;
    if (!(await agrees())) throw new CommandError('Nothing changed.');
  }
  await changePast(options, change);
}

/** Makes a change, and waits until the boards show it. */
export async function changePast(options: ChangeOptions, change: Change): Promise<void> {
  const duelog = await connect(['DUELOG_ADMIN_KEY']);
  const [answer, summary] = await change(duelog, false);
  // Shown before the wait: the change stands, whatever becomes of this command.
  show(options, answer, summary);
  if (answer.rebuildId === null) return;
  if (!options.wait) return remark(`Follow the rebuild with: duelog progress ${answer.rebuildId}`);
  if (await awaitBoards(duelog, answer.rebuildId)) remark('The boards are rebuilt.');
}

function describePreview(preview: Answer['preview']): string[] {
  if (!preview) return ['There is no preview: the change reaches too far back, or the boards are busy.'];
  if (preview.total === 0) return ['No rating would move.'];
  const rows = preview.moves
    .slice(0, MAX_SHOWN_MOVES)
    .map(({ player, game, before, after }) => [
      ...[player.nickname, game, before, after],
      before === null ? 'joins' : after === null ? 'leaves' : `${after > before ? '+' : ''}${after - before}`,
    ]);
  const rest = preview.total - rows.length;
  return [
    ...table([['Player', 'Game', 'Now', 'After', 'Change'], ...rows]),
    ...(rest > 0 ? [`${counted(rest, 'more rating')} would move by less.`] : []),
  ];
}

async function agrees(): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(es)?$/i.test((await terminal.question('Go ahead? [y/N] ').catch(() => '')).trim());
  } finally {
    terminal.close();
  }
}
