import { expect, test } from '@jest/globals';
import { followRebuild } from './follow-rebuild.js';

const reporting = (rebuild) => ({ getRebuild: async () => ({ processed: 3, total: 9, ...rebuild }) });

test('a rebuild that fails, or stands still, fails the command with its cause', async () => {
  await expect(
    followRebuild(reporting({ status: 'failed', error: 'disk full' }), 'ranking-2'),
  ).rejects.toThrow('Rebuild ranking-2 failed: disk full');
  await expect(
    followRebuild(reporting({ status: 'running', error: 'disk full' }), 'ranking-2', 1),
  ).rejects.toThrow('has stopped moving: disk full');
});
