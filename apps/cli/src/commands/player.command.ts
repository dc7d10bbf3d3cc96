import { text } from 'node:stream/consumers';
import type { Account, Duelog, PlayerBan } from '@duelog/client';
import type { Command } from 'commander';
import { CommandError } from '../failure.js';
import { connect } from '../remote/connect.js';
import { setRandomPassword } from '../remote/random-password.js';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show, table } from '../terminal/output.js';

type WithReason = OutputOptions & { reason: string };

export function playerCommands(program: Command): void {
  const group = program.command('player').description('add, inspect and moderate players');
  const onPlayer = (name: string, description: string, ...examples: string[]) =>
    remoteCommand(
      group,
      name,
      description,
      examples.map((example) => `player ${name} ${example}`),
    ).argument('<player>', 'an id or a nickname');

  remoteCommand(group, 'add', 'add a member, who cannot log in until given a password', [
    'player add "Ana Silva"',
  ])
    .argument('<nickname>')
    .action(async (nickname: string, options: OutputOptions) => {
      const player = await (await connectAsOperator()).register({ nickname });
      show(options, player, `Added ${player.nickname}, with the id ${player.id}.`);
    });

  onPlayer('show', "show a player's account, with any ban", 'Ana').action(
    async (player: string, options: OutputOptions) => {
      const account = await (await connectAsOperator()).getAccount({ player });
      show(options, account, describeAccount(account));
    },
  );

  onPlayer('rename', 'give a player another nickname', 'Ana "Ana Silva"')
    .argument('<nickname>', 'the new one')
    .action(async (player: string, nickname: string, options: OutputOptions) => {
      const duelog = await connectAsOperator();
      const account = await duelog.renamePlayer({ player: await idOf(duelog, player), nickname });
      show(options, account, `${player} is now ${account.nickname}.`);
    });

  onPlayer(
    'password',
    'give a player a random password, and end their logins',
    'Ana',
    'Ana --stdin < secret.txt',
  )
    .option('--stdin', 'read the password from standard input instead')
    .action(async (player: string, options: OutputOptions & { stdin?: boolean }) => {
      const duelog = await connectAsOperator();
      if (options.stdin) {
        const newPassword = (await text(process.stdin)).replace(/\r?\n$/, '');
        await duelog.resetPassword({ player, newPassword });
        return show(options, { player }, `The password of ${player} is set.`);
      }
      const password = await setRandomPassword(duelog, player);
      show(options, { player, password }, `The password of ${player} is now ${password}`);
    });

  onPlayer(
    'link',
    'let a member sign in by an outside account; it takes the referee key',
    'Ana steam 76561198000000001',
  )
    .argument('<provider>')
    .argument('<subject>', "the provider's id of the person")
    .option('--access-token <token>', 'their own, by which a player who has a way in consents')
    .action(
      async (
        player: string,
        provider: string,
        subject: string,
        options: OutputOptions & { accessToken?: string },
      ) => {
        const { accessToken } = options;
        await (
          await connect(['DUELOG_REFEREE_KEY'])
        ).linkIdentity({ player, provider, subject, accessToken });
        show(options, { player, provider, linked: true }, `${player} can now sign in by ${provider}.`);
      },
    );

  remoteCommand(
    group,
    'session',
    'find or make the player of an outside account, and print a session; it takes the referee key',
    ['player session steam 76561198000000001 --nickname Gordon'],
  )
    .argument('<provider>')
    .argument('<subject>', "the provider's id of the person")
    .option('--nickname <nickname>', 'for a new player')
    .action(async (provider: string, subject: string, options: OutputOptions & { nickname?: string }) => {
      const referee = await connect(['DUELOG_REFEREE_KEY']);
      const session = await referee.logInExternal({ provider, subject, nickname: options.nickname });
      const { player, accessToken, refreshToken } = session;
      show(
        options,
        session,
        table([
          ['Nickname', player.nickname],
          ['Id', player.id],
          ['Access token', accessToken],
          ['Refresh token', refreshToken],
        ]),
      );
    });

  onPlayer(
    'ban',
    'end their logins and match, and take them off the boards',
    'Mallory --reason "Used an engine"',
  )
    .requiredOption('--reason <text>', 'why')
    .action(async (player: string, options: WithReason) => {
      await (await connectAsOperator()).banPlayer({ player, reason: options.reason });
      show(options, { player, banned: true }, `Banned ${player}.`);
    });

  remoteCommand(group, 'bans', 'list the banned players', ['player bans']).action(
    async (options: OutputOptions) => {
      const bans: PlayerBan[] = [];
      for await (const ban of (await connectAsOperator()).each('listBans')) bans.push(ban);
      const rows = bans.map(({ player, at, reason }) => [player.nickname ?? player.id, at, reason]);
      show(options, bans, bans.length > 0 ? table(rows) : 'Nobody is banned.');
    },
  );

  onPlayer('unban', 'lift a ban', 'Mallory').action(async (player: string, options: OutputOptions) => {
    await (await connectAsOperator()).unbanPlayer({ player });
    show(options, { player, banned: false }, `${player} is not banned any more.`);
  });

  onPlayer('adjust', 'give or take coins', 'Ana 12.50 --reason Prize', 'Mallory -25 --reason "Voided win"')
    .argument('<amount>', 'below zero to take coins away')
    .requiredOption('--reason <text>', "why; it shows in the player's ledger")
    .action(async (player: string, amount: string, options: WithReason) => {
      const entry = await (
        await connectAsOperator()
      ).adjustWallet({ player, amount, reason: options.reason });
      show(options, entry, `The balance of ${player} changed by ${entry.amount}, to ${entry.balanceAfter}.`);
    });

  onPlayer('delete', 'delete a player, and erase their personal text for good', 'Ana --yes')
    .option('--yes', 'confirm it')
    .action(async (player: string, options: OutputOptions & { yes?: boolean }) => {
      if (!options.yes) throw new CommandError(`Deleting ${player} cannot be undone. Add --yes to go ahead.`);
      const duelog = await connectAsOperator();
      await duelog.deletePlayer({ player: await idOf(duelog, player) });
      show(options, { player, deleted: true }, `Deleted ${player}. Their opponents keep their results.`);
    });
}

/** For a change that frees the nickname: were its answer lost, a retry by that name would find nobody. */
async function idOf(duelog: Duelog, player: string): Promise<string> {
  const { isId } = await import('@duelog/contracts');
  return isId(player) ? player : (await duelog.getPlayer({ player })).id;
}

function describeAccount(account: Account): string[] {
  const { ban, currentMatchId } = account;
  return table([
    ['Nickname', account.nickname],
    ['Id', account.id],
    ['Registered', account.createdAt],
    ['Guest', account.guest ? 'yes' : 'no'],
    ['Password', account.hasPassword ? 'yes' : 'no'],
    ['Score', account.score],
    ['Balance', account.balance],
    ['Online', account.online ? 'yes' : 'no'],
    ['Playing', currentMatchId ?? 'no'],
    ['Direct matches', account.directMatches ? 'allowed' : 'by challenge only'],
    ['Banned', ban ? `${ban.reason} (${ban.at})` : 'no'],
  ]);
}
