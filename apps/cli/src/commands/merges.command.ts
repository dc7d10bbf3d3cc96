import type { Command } from 'commander';
import { type ChangeOptions, previewAndChange, previewing } from '../remote/change-past.js';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { counted, minuteOf, type OutputOptions, show, table } from '../terminal/output.js';

const matches = (count: number) => counted(count, 'match', 'matches');

export function mergeCommands(program: Command): void {
  previewing(
    remoteCommand(program, 'merge', 'make one player of two names', [
      'merge "Jon Smith" "John Smith" --reason "One person" --dry-run',
    ]),
  )
    .argument('<from>', 'the player who goes, and who must have no way to log in')
    .argument('<into>', 'the player who gets their matches')
    .requiredOption('--reason <text>', 'why; only operators can read it')
    .action((from: string, into: string, options: ChangeOptions & { reason: string }) =>
      previewAndChange(options, async (duelog, dryRun) => {
        const answer = await duelog.mergePlayers({ from, into, reason: options.reason, dryRun });
        const summary = `${dryRun ? 'Would merge' : 'Merged'} ${from} into ${into}, with ${matches(answer.matches)}.`;
        const mutual = answer.voided > 0 ? [`Voided, as between the two: ${answer.voided}.`] : [];
        return [
          answer,
          [summary, ...mutual, ...(dryRun ? [] : [`To undo it: duelog unmerge ${answer.mergeId}`])],
        ];
      }),
    );

  remoteCommand(program, 'merges', 'list the merges that stand, the latest first', ['merges'])
    .option('--limit <count>', 'rows, up to 100 (default: 20)', Number)
    .action(async ({ json, limit }: OutputOptions & { limit?: number }) => {
      const page = await (await connectAsOperator()).listMerges({ limit });
      const rows = page.items.map(({ id, at, from, into, reason }) => [
        minuteOf(at),
        from.nickname,
        into.nickname,
        id,
        reason,
      ]);
      show({ json }, page, table([['Made (UTC)', 'From', 'Into', 'Merge', 'Reason'], ...rows]));
    });

  previewing(
    remoteCommand(program, 'unmerge', 'undo a merge', ['unmerge 019b76db-1c00-7000-8000-2e8a6b04d1f5']),
  )
    .argument('<merge>', "the merge's id, which `duelog merges` lists")
    .action((id: string, options: ChangeOptions) =>
      previewAndChange(options, async (duelog, dryRun) => {
        const answer = await duelog.undoMerge({ id, dryRun });
        return [answer, `${dryRun ? 'Would give' : 'Gave'} ${matches(answer.matches)} back.`];
      }),
    );
}
