import type { Input } from '@duelog/client';
import { type Command, Option } from 'commander';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show, table } from '../terminal/output.js';

type Role = Input<'createKey'>['role'];

const roleOption = (description: string) =>
  new Option('--role <role>', description).choices(['admin', 'referee', 'scorer'] satisfies Role[]);
const minuteOf = (time: string) => time.slice(0, 16).replace('T', ' ');

export function namedKeyCommands(program: Command): void {
  const group = program.command('key').description('make, list and revoke named keys');

  remoteCommand(group, 'add', 'make a key, and print it this once', [
    'key add "Thursday scorer" --role scorer',
  ])
    .argument('<name>', 'who or what will hold it')
    .addOption(roleOption('what it may do').makeOptionMandatory())
    .action(async (name: string, options: OutputOptions & { role: Role }) => {
      const made = await (await connectAsOperator()).createKey({ name, role: options.role });
      show(options, made, [`The key of ${made.name} has the id ${made.id}. It is shown only now:`, made.key]);
    });

  remoteCommand(group, 'list', 'list the named keys in force', ['key list']).action(
    async (options: OutputOptions) => {
      const { items } = await (await connectAsOperator()).listKeys();
      const rows = items.map(({ id, name, role, createdAt }) => [name, role, minuteOf(createdAt), id]);
      show(
        options,
        items,
        rows.length > 0 ? table([['Name', 'Role', 'Made (UTC)', 'Id'], ...rows]) : 'No named keys.',
      );
    },
  );

  remoteCommand(group, 'link', 'make a link that signs one phone in to the console', ['key link 01a2ac61-…'])
    .argument('<id>')
    .action(async (id: string, options: OutputOptions) => {
      const link = await (await connectAsOperator()).makeKeyLink({ id });
      show(options, link, [`This works once, until ${minuteOf(link.expiresAt)} UTC:`, link.url]);
    });

  remoteCommand(group, 'revoke', 'revoke a key at once, on every device', ['key revoke 01a2ac61-…'])
    .argument('<id>')
    .action(async (id: string, options: OutputOptions) => {
      await (await connectAsOperator()).revokeKey({ id });
      show(options, { id, revoked: true }, `Revoked ${id}.`);
    });

  remoteCommand(program, 'actions', 'list what was done with which key, newest first', [
    'actions',
    'actions --role scorer',
  ])
    .addOption(roleOption('only keys of this role'))
    .option('--key <id>', 'only this key')
    .option('--limit <count>', 'rows, up to 100 (default: 20)', Number)
    .action(async ({ json, ...query }: OutputOptions & Input<'listActions'>) => {
      const duelog = await connectAsOperator();
      let page = await duelog.listActions(query);
      while (page.items.length === 0 && page.nextCursor)
        page = await duelog.listActions({ ...query, cursor: page.nextCursor });
      const rows = page.items.map(({ at, key, action, player, requestId }) => [
        ...[minuteOf(at), key.name ?? '(settings)', key.role],
        ...[action, player && (player.nickname ?? '(deleted)'), requestId],
      ]);
      const headings = ['When (UTC)', 'Key', 'Role', 'Action', 'Player', 'Request'];
      show({ json }, page, rows.length > 0 ? table([headings, ...rows]) : 'No actions.');
    });
}
