import type { Duelog } from '@duelog/client';
import type { Command } from 'commander';
import { remark } from '../terminal/output.js';
import { connect, type KeyName } from './connect.js';

/** Adds a command that works through the API: it takes --json, and its help ends with examples. */
export function remoteCommand(
  parent: Command,
  usage: string,
  description: string,
  examples: string[],
): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  duelog ${example}`).join('\n')}`);
}

/** For commands whose effects normally show at once. */
export function connectAsOperator(keyNames: KeyName[] = ['DUELOG_ADMIN_KEY']): Promise<Duelog> {
  return connect(keyNames, {
    onPending: () => remark('The change is stored, but does not show everywhere yet. See `duelog status`.'),
  });
}
