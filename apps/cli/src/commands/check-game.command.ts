import type { Command } from 'commander';
import { wholeNumberUpTo } from '../whole-number.js';

const MAX_ROUNDS = 1_000_000;
const MAX_TIME_LIMIT_MS = 600_000;

export function checkGameCommand(program: Command): void {
  program
    .command('check-game')
    .description('test the games in a module for unknown fields, determinism, termination and side bias')
    .argument('<module>', 'a file that exports games')
    .option('--rounds <count>', 'pairs of loadouts to try (default: 2000)', wholeNumberUpTo(MAX_ROUNDS))
    .option('--time-limit-ms <ms>', 'time for one round (default: 1000)', wholeNumberUpTo(MAX_TIME_LIMIT_MS))
    .action(async (file: string, options: { rounds?: number; timeLimitMs?: number }) => {
      const [{ checkGame }, { readGames }] = await Promise.all([
        import('@duelog/game-kit'),
        import('@duelog/games'),
      ]);
      for (const game of await readGames(file)) {
        console.log(`${game.id}, rules version ${game.rulesVersion}`);
        const findings = checkGame(game, options);
        if (findings.length === 0) console.log('  Its results are reported, so it has no battles to check.');
        for (const { check, passed, detail } of findings) {
          console.log(`  ${passed ? 'ok  ' : 'FAIL'}  ${check}: ${detail}`);
          if (!passed) process.exitCode = 1;
        }
      }
    });
}
