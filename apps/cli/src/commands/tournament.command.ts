import type { Duelog, Input, Pairing, Ref, Round, Tournament } from '@duelog/client';
import { Argument, type Command, Option } from 'commander';
import { connect } from '../remote/connect.js';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show, table } from '../terminal/output.js';

type Terms = OutputOptions & Input<'createTournament'>;

const DEFAULTS = { game: 'classic', format: 'swiss', play: 'recorded' };
const RESULTS = { 1: 1, 2: 2, draw: 0, nobody: 0 } as const;
const SCORES = ['1/2-1/2', '1-0', '0-1'];
const FORFEITS = ['-/-', '+/-', '-/+'];

const list = (text: string) => text.split(',').filter(Boolean);
const nameOf = (player: Ref | null | undefined) => (player ? (player.nickname ?? '(deleted)') : '(bye)');
const asOrganiser = () => connectAsOperator(['DUELOG_ADMIN_KEY', 'DUELOG_REFEREE_KEY']);

export function tournamentCommands(program: Command): void {
  const group = program.command('tournament').description('run a Swiss, a round robin or a knock-out');
  const command = (usage: string, description: string, ...examples: string[]) =>
    remoteCommand(
      group,
      usage,
      description,
      examples.map((example) => `tournament ${example}`),
    );

  withTerms(
    command('add <name>', 'open one for entries', 'add "Thursday Swiss" --game classic --rounds 5'),
  ).action(async (name: string, { json, ...terms }: Terms) => {
    const made = await (await asOrganiser()).createTournament({ ...DEFAULTS, ...terms, name });
    show({ json }, made, [lineOf(made), `Its id is ${made.id}`]);
  });

  withTerms(command('edit <id>', 'change one that has not started', 'edit 01a2ac61-… --rounds 7'))
    .option('--name <name>')
    .action(async (id: string, { json, ...changes }: Terms) => {
      const edited = await (await asOrganiser()).editTournament({ id, ...changes });
      show({ json }, edited, lineOf(edited));
    });

  command('list', 'list them, newest first', 'list --status running')
    .option('--status <status>', 'open, running, finished or cancelled')
    .option('--player <player>', 'only those that this player has entered')
    .option('--limit <count>', 'rows, up to 100 (default: 20)', Number)
    .action(async ({ json, ...query }: OutputOptions & Input<'listTournaments'>) => {
      const page = await (await connect()).listTournaments(query);
      const rows = page.items.map((each) => [
        each.name,
        each.game,
        each.format,
        each.status,
        each.round,
        each.id,
      ]);
      const headings = ['Name', 'Game', 'Format', 'Status', 'Round', 'Id'];
      show({ json }, page, rows.length > 0 ? table([headings, ...rows]) : 'No tournaments.');
    });

  command(
    'enter <id> <players...>',
    'enter players',
    'enter 01a2ac61-… Ana Bo',
    'enter 01a2ac61-… Cy --byes 1,2',
  )
    .option('--byes <rounds>', 'in a Swiss: the rounds to sit out, for half a point each', (text) =>
      list(text).map(Number),
    )
    .action(async (id: string, players: string[], { json, byes }: OutputOptions & { byes?: number[] }) => {
      const duelog = await asOrganiser();
      // A misspelt name stops it before anybody is entered.
      const found = await Promise.all(players.map((player) => duelog.getPlayer({ player })));
      for (const player of found) await duelog.enterTournament({ id, player: player.id, byes });
      show(
        { json },
        { id, entered: found.map((player) => player.id) },
        `Entered ${found.map(nameOf).join('; ')}.`,
      );
    });

  command(
    'withdraw <id> <player>',
    'withdraw a player, who forfeits any open game',
    'withdraw 01a2ac61-… Bo',
  ).action(async (id: string, player: string, options: OutputOptions) => {
    await (await asOrganiser()).withdrawFromTournament({ id, player });
    show(options, { id, withdrawn: player }, `Withdrew ${player}.`);
  });

  command(
    'pair <id> <round> [players...]',
    'pair a round; or seat the players two by two, the odd one with a bye',
    'pair 01a2ac61-… 1',
    'pair 01a2ac61-… 2 Ana Bo Cy',
  ).action(async (id: string, round: string, players: string[], options: OutputOptions) => {
    const own = players.flatMap((player, index): [string, string | null][] =>
      index % 2 === 0 ? [[player, players[index + 1] ?? null]] : [],
    );
    const pairings = own.length > 0 ? own : undefined;
    showRound(options, await (await asOrganiser()).pairRound({ id, round: Number(round), pairings }));
  });

  command('round <id> <round>', "show a round's pairings and results", 'round 01a2ac61-… 1').action(
    async (id: string, round: string, options: OutputOptions) =>
      showRound(options, await (await connect()).getRound({ id, round: Number(round) })),
  );

  command(
    'result <id> <round> <board>',
    "enter a board's result, or correct it",
    'result 01a2ac61-… 1 2 draw',
    'result 01a2ac61-… 1 3 2 --forfeit',
  )
    .addArgument(
      new Argument('<result>', 'the side that won; nobody if neither came').choices(Object.keys(RESULTS)),
    )
    .option('--forfeit', 'the game was not played')
    .option('--leg <game>', "which game of a knock-out's tie (default: the next)", Number)
    .action(
      async (
        id: string,
        round: string,
        board: string,
        given: keyof typeof RESULTS,
        options: OutputOptions & { forfeit?: boolean; leg?: number },
      ) => {
        const entry = {
          result: RESULTS[given],
          forfeit: given === 'nobody' || options.forfeit,
          leg: options.leg,
        };
        const pairing = await (
          await asOrganiser()
        ).enterBoardResult({ id, round: Number(round), board: Number(board), ...entry });
        show(options, pairing, boardsOf([pairing]));
      },
    );

  command('standings <id>', 'show the table', 'standings 01a2ac61-…').action(
    async (id: string, options: OutputOptions) => showStandings(options, await connect(), id),
  );

  command('finish <id>', 'finish it, and pay its prizes', 'finish 01a2ac61-…').action(
    async (id: string, options: OutputOptions) => {
      const duelog = await asOrganiser();
      await duelog.finishTournament({ id });
      await showStandings(options, duelog, id);
    },
  );

  command('cancel <id>', 'cancel it, with no prizes', 'cancel 01a2ac61-…').action(
    async (id: string, options: OutputOptions) => {
      await (await asOrganiser()).cancelTournament({ id });
      show(options, { id, cancelled: true }, `Cancelled ${id}.`);
    },
  );
}

function withTerms(command: Command): Command {
  return command
    .option('--game <id>', 'the game (for a new one: classic)')
    .addOption(
      new Option('--format <format>', 'for a new one: swiss').choices(['swiss', 'round-robin', 'knockout']),
    )
    .addOption(new Option('--play <play>', 'for a new one: recorded').choices(['recorded', 'online']))
    .option('--rounds <count>', 'of a Swiss', Number)
    .option('--cycles <count>', 'of a round robin: 1 or 2', Number)
    .option('--best-of <games>', 'in a knock-out: 1, 3 or 5', Number)
    .option('--third-place', 'in a knock-out: a match for third place')
    .option('--pool <pool>', "online: one of the game's pools")
    .option('--starts-at <time>', 'online: when it starts by itself')
    .option('--tie-breaks <names>', 'in order, such as buchholz,wins', list)
    .option('--prizes <amounts>', 'coins by rank, such as 50.00,20.00', list);
}

function lineOf({ name, format, game, status, round, rounds }: Tournament): string {
  return `${name}: ${format} in ${game}, ${status}${round > 0 ? `, round ${round} of ${rounds}` : ''}.`;
}

function boardsOf(pairings: Pairing[]): string[] {
  const rows = pairings.map(({ board, players, result, forfeit, status, games }) => {
    const seats = [board, nameOf(players[0]), nameOf(players[1])];
    if (status === 'done' && result === null) return [...seats, 'void'];
    const played = games.flatMap((game) => (game.result === null ? [] : SCORES[game.result]!)).join(' ');
    const open = status === 'done' ? null : status;
    return [...seats, forfeit ? FORFEITS[result!] : played || open];
  });
  return table([['Board', 'Side 1', 'Side 2', 'Result'], ...rows]);
}

function showRound(options: OutputOptions, round: Round): void {
  const byes = round.halfPointByes.map((player) => `${nameOf(player)} has a half-point bye.`);
  show(options, round, [...boardsOf(round.pairings), ...byes]);
}

async function showStandings(options: OutputOptions, duelog: Duelog, id: string): Promise<void> {
  const [tournament, page] = await Promise.all([
    duelog.getTournament({ id }),
    duelog.getTournamentStandings({ id }),
  ]);
  const rows = page.items.map(({ rank, player, points, tieBreaks, prize, withdrawn }) => [
    ...[rank, nameOf(player), points, ...tournament.tieBreaks.map((name) => tieBreaks[name])],
    [prize && `wins ${prize}`, withdrawn && 'withdrawn'].filter(Boolean).join(', '),
  ]);
  const headings = ['Rank', 'Player', 'Points', ...tournament.tieBreaks, ''];
  show(options, page, [lineOf(tournament), '', ...table([headings, ...rows])]);
}
