import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, show } from '../terminal/output.js';

export function verifyCommand(program: Command): void {
  remoteCommand(program, 'verify', 're-run a battle from its seed, and fail if its record differs', [
    'verify 019b76da-a800-7000-8000-5f3c1d9e42b7',
  ])
    .argument('<match>', "the match's id")
    .action(async (id: string, options: OutputOptions) => {
      const verification = await (await connect()).verifyMatch({ id });
      const { verified, game, rulesVersion, seed, differences } = verification;
      show(options, verification, [
        verified
          ? 'Verified: the re-run gives the recorded battle.'
          : 'NOT VERIFIED: the record differs from the re-run.',
        ...differences.map((difference) => `  ${difference}`),
        `${game}, rules version ${rulesVersion}, seed ${seed}`,
      ]);
      if (!verified) process.exitCode = 1;
    });
}
