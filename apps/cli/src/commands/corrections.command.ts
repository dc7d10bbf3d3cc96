import { Argument, type Command } from 'commander';
import { CommandError } from '../failure.js';
import { type ChangeOptions, previewAndChange, previewing } from '../remote/change-past.js';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { counted, minuteOf, type OutputOptions, show, table } from '../terminal/output.js';

const MATCH = '019b76da-a800-7000-8000-5f3c1d9e42b7';
const VOID = '019b76db-1c00-7000-8000-2e8a6b04d1f5';
const REASON = ['--reason <text>', 'why; anyone can read it on the match'] as const;
const RESULTS = { 1: 1, 2: 2, 0: 0, draw: 0 } as const;

type Options<Own = object> = ChangeOptions & { reason: string } & Own;
type VoidOptions = Options<{ player?: string; since?: string; list?: boolean; only?: string[] }>;

const matches = (count: number) => counted(count, 'match', 'matches');

export function correctionCommands(program: Command): void {
  previewing(
    remoteCommand(program, 'void', "void a match, or a player's matches", [
      'void --player Mallory --since 2026-03-01 --reason "Used an engine" --dry-run',
      `void ${MATCH} --reason "Entered twice"`,
    ]),
  )
    .argument('[match]', "the match's id")
    .option('--player <player>', 'void all the matches of this player instead')
    .option('--since <time>', 'only those since this date or ISO 8601 time')
    .requiredOption(...REASON)
    .option('--list', 'with --dry-run, also print their ids, up to 1,000')
    .option('--only <ids...>', 'spare every match but these, which a dry run listed')
    .action(async (matchId: string | undefined, options: VoidOptions) => {
      const { player, since, reason, only } = options;
      if ((matchId === undefined) === (player === undefined))
        throw new CommandError("Give either a match's id or --player.");
      await previewAndChange(options, async (duelog, dryRun) => {
        const answer = await duelog.voidMatches({ matchId, player, since, reason, dryRun, only });
        const { voided, voidId, matchIds = [] } = answer;
        if (dryRun) return [answer, [`Would void ${matches(voided)}.`, ...(options.list ? matchIds : [])]];
        if (voided === 0) return [answer, 'Nothing changed: there was no match left to void.'];
        return [answer, [`Voided ${matches(voided)}.`, `To undo it: duelog unvoid ${voidId}`]];
      });
    });

  remoteCommand(program, 'voids', 'list voids, the latest first', ['voids --limit 5'])
    .option('--limit <count>', 'rows, up to 100 (default: 20)', Number)
    .action(async ({ json, limit }: OutputOptions & { limit?: number }) => {
      const page = await (await connectAsOperator()).listVoids({ limit });
      const rows = page.items.map(({ id, at, matches, undoneAt, reason }) => [
        ...[minuteOf(at), matches, undoneAt && minuteOf(undoneAt), id, reason],
      ]);
      show({ json }, page, table([['Made (UTC)', 'Matches', 'Undone', 'Void', 'Reason'], ...rows]));
    });

  previewing(
    remoteCommand(program, 'unvoid', 'undo a void as a whole', [`unvoid ${VOID} --reason "Appeal upheld"`]),
  )
    .argument('<void>', "the void's id, which `duelog voids` lists")
    .requiredOption(...REASON)
    .action((id: string, options: Options) =>
      previewAndChange(options, async (duelog, dryRun) => {
        const answer = await duelog.undoVoid({ id, reason: options.reason, dryRun });
        return [answer, `${dryRun ? 'Would restore' : 'Restored'} ${matches(answer.restored)}.`];
      }),
    );

  previewing(
    remoteCommand(program, 'correct', "correct a match's result, or undo its void", [
      `correct ${MATCH} 2 --reason "Scoresheet misread"`,
    ]),
  )
    .argument('<match>', "the match's id")
    .addArgument(new Argument('<result>', 'the side that won, or a draw').choices(Object.keys(RESULTS)))
    .requiredOption(...REASON)
    .action((id: string, given: keyof typeof RESULTS, options: Options) =>
      previewAndChange(options, async (duelog, dryRun) => {
        const result = RESULTS[given];
        const answer = await duelog.correctResult({ id, result, reason: options.reason, dryRun });
        const outcome = result === 0 ? 'a draw' : `a win for side ${result}`;
        return [answer, `The match ${dryRun ? 'would be' : 'is now'} ${outcome}.`];
      }),
    );

  previewing(
    remoteCommand(program, 'edit', 'change the players or the date of a recorded result', [
      `edit ${MATCH} --played-at 2026-03-08 --reason "Wrong week"`,
      `edit ${MATCH} --players Ana Bruno --reason "Wrong Bruno"`,
    ]),
  )
    .argument('<match>', "the match's id")
    .option('--players <players...>', 'side 1 and side 2; the result stays with its side')
    .option('--played-at <time>', 'a date or an ISO 8601 time')
    .requiredOption(...REASON)
    .action((id: string, options: Options<{ players?: [string, string]; playedAt?: string }>) =>
      previewAndChange(options, async (duelog, dryRun) => {
        const { players, playedAt, reason } = options;
        const answer = await duelog.editMatch({ id, players, playedAt, reason, dryRun });
        return [answer, dryRun ? 'Would edit the match.' : 'Edited the match.'];
      }),
    );

  remoteCommand(program, 'reason', "correct the reason of a void, or of a match's correction", [
    `reason "Used an engine" --void ${VOID}`,
    `reason "Scoresheet misread" --match ${MATCH}`,
  ])
    .argument('<text>', 'the right reason')
    .option('--void <id>', 'on all the matches of this void')
    .option('--match <id>', 'on this match')
    .option('--index <number>', "which of the match's corrections, counting from 0 (default: the last)")
    .action(
      async (reason: string, options: OutputOptions & { void?: string; match?: string; index?: string }) => {
        const { void: voidId, match: id = '' } = options;
        if (!voidId === !id) throw new CommandError('Give either --void or --match.');
        const duelog = await connectAsOperator();
        if (voidId) await duelog.correctVoidReason({ id: voidId, reason });
        else {
          const index = options.index ?? String((await duelog.getMatch({ id })).corrections.length - 1);
          await duelog.correctReason({ id, index, reason });
        }
        show(options, { reason }, 'Corrected the reason.');
      },
    );
}
