import type { Duelog } from '@duelog/client';
import { Argument, type Command } from 'commander';
import { CommandError } from '../failure.js';
import { connect } from '../remote/connect.js';
import { followRebuild } from '../remote/follow-rebuild.js';
import { remoteCommand } from '../remote/remote-command.js';
import { counted, type OutputOptions, remark, show } from '../terminal/output.js';

const NO_WAIT = ['--no-wait', 'do not wait for the boards to be rebuilt'] as const;
const REASON = ['--reason <text>', 'why; anyone can read it on the match'] as const;
const RESULTS = { 1: 1, 2: 2, 0: 0, draw: 0 } as const;

type Options<Own> = OutputOptions & { wait: boolean } & Own;
type VoidOptions = Options<{
  reason: string;
  player?: string;
  since?: string;
  dryRun?: boolean;
  list?: boolean;
  only?: string[];
}>;

export function correctionCommands(program: Command): void {
  remoteCommand(program, 'void', "void a match, or a player's matches, and rebuild the boards", [
    'void --player Mallory --since 2026-03-01 --reason "Used an engine" --dry-run',
    'void 019b76da-a800-7000-8000-5f3c1d9e42b7 --reason "Entered twice"',
  ])
    .argument('[match]', "the match's id")
    .option('--player <player>', 'void all the matches of this player instead')
    .option('--since <time>', 'only those since this date or ISO 8601 time')
    .requiredOption(...REASON)
    .option('--dry-run', 'count the matches, and change nothing')
    .option('--list', 'with --dry-run, also print their ids, up to 1,000')
    .option('--only <ids...>', 'spare every match but these, which a dry run listed')
    .option(...NO_WAIT)
    .action(async (matchId: string | undefined, options: VoidOptions) => {
      const { player, since, reason, dryRun, list, only } = options;
      if ((matchId === undefined) === (player === undefined))
        throw new CommandError("Give either a match's id or --player.");
      await changePast(options, async (duelog) => {
        const answer = await duelog.voidMatches({ matchId, player, since, reason, dryRun, list, only });
        if (answer.voided === 0 && !dryRun)
          return [answer, 'Nothing changed: there was no match left to void.'];
        const summary = `${dryRun ? 'Would void' : 'Voided'} ${counted(answer.voided, 'match', 'matches')}.`;
        return [answer, [summary, ...(answer.matchIds ?? [])]];
      });
    });

  remoteCommand(program, 'correct', "correct a match's result, or undo its void, and rebuild the boards", [
    'correct 019b76da-a800-7000-8000-5f3c1d9e42b7 2 --reason "Scoresheet misread"',
  ])
    .argument('<match>', "the match's id")
    .addArgument(new Argument('<result>', 'the side that won, or a draw').choices(Object.keys(RESULTS)))
    .requiredOption(...REASON)
    .option(...NO_WAIT)
    .action((id: string, given: keyof typeof RESULTS, options: Options<{ reason: string }>) =>
      changePast(options, async (duelog) => {
        const result = RESULTS[given];
        const answer = await duelog.correctResult({ id, result, reason: options.reason });
        return [answer, `The match is now ${result === 0 ? 'a draw' : `a win for side ${result}`}.`];
      }),
    );

  remoteCommand(program, 'season', 'define a season, past or future, and fill its boards', [
    'season 2026 --from 2026-01-01 --to 2027-01-01',
  ])
    .argument('<id>', "the season's name; one that exists is redefined")
    .requiredOption('--from <time>', 'its first moment: a date or an ISO 8601 time')
    .requiredOption('--to <time>', 'the first moment after it')
    .option(...NO_WAIT)
    .action((id: string, options: Options<{ from: string; to: string }>) =>
      changePast(options, async (duelog) => {
        const { from, to } = options;
        return [await duelog.defineSeason({ id, from, to }), `Season ${id} runs from ${from} until ${to}.`];
      }),
    );
}

/** Makes a change that ranking applies by a rebuild, and waits for that. */
async function changePast(
  options: Options<object>,
  change: (duelog: Duelog) => Promise<[answer: { rebuildId: string | null }, summary: string | string[]]>,
): Promise<void> {
  const duelog = await connect(['DUELOG_ADMIN_KEY']);
  const [answer, summary] = await change(duelog);
  // Shown before the wait: the change stands, whatever becomes of this command.
  show(options, answer, summary);
  if (answer.rebuildId === null) return;
  if (options.wait) await followRebuild(duelog, answer.rebuildId);
  remark(
    options.wait ? 'The boards are rebuilt.' : `Follow the rebuild with: duelog progress ${answer.rebuildId}`,
  );
}
