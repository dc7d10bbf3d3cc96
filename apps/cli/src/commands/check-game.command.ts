import type { Command } from 'commander';
import { wholeNumberUpTo } from '../whole-number.js';

const MAX_ROUNDS = 1_000_000;
const MAX_TIME_LIMIT_MS = 600_000;
/** Each round has a limit of its own. */
const MAX_CHECK_MS = 86_400_000;

export function checkGameCommand(program: Command): void {
  program
    .command('check-game')
    .description(
      'test the games in a module for unknown fields, determinism, termination, size and side bias',
    )
    .argument('<module>', 'a file that exports games')
    .option(
      '--rounds <count>',
      'pairs of loadouts to try (default: 2000, or up to 500 for a hosted game)',
      wholeNumberUpTo(MAX_ROUNDS),
    )
    .option(
      '--time-limit-ms <ms>',
      'time for one round, or one turn of a hosted game (default: 1000)',
      wholeNumberUpTo(MAX_TIME_LIMIT_MS),
    )
    .action(async (file: string, options: { rounds?: number; timeLimitMs?: number }) => {
      const [{ readGames }, { settingsSchema }] = await Promise.all([
        import('@duelog/games'),
        import('@duelog/service-kit'),
      ]);
      const megabytes = settingsSchema.shape.DUELOG_GAME_MEGABYTES.parse(
        process.env.DUELOG_GAME_MEGABYTES || undefined,
      );
      for (const game of await readGames(file, { timeMs: MAX_CHECK_MS, megabytes })) {
        console.log(`${game.id}, rules version ${game.rulesVersion}`);
        const findings = await game
          .run('check', options)
          .catch(({ message }: Error) => [{ check: 'limits', passed: false, detail: message }]);
        game.close?.();
        if (findings.length === 0) console.log('  Its results are reported, so it has no battles to check.');
        for (const { check, passed, detail } of findings) {
          console.log(`  ${passed ? 'ok  ' : 'FAIL'}  ${check}: ${detail}`);
          if (!passed) process.exitCode = 1;
        }
      }
    });
}
