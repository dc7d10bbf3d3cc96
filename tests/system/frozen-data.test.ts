import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '@duelog/event-store';
import { afterAll, expect, test } from '@jest/globals';
import { connect, uniqueName } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { dropDatabases } from '../support/drop-namespace.js';
import { removeFolder, ROOT, runDuelog, startDuelog, temporaryFolder } from '../support/index.js';
import { workloadSettings } from '../support/workload/workload.js';

const FROZEN = join(ROOT, 'tests/frozen');
const samples = readdirSync(FROZEN).flatMap((name) => /^(.*)\.backup$/.exec(name)?.[1] ?? []);
const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

test('the present format has a frozen sample', () => {
  expect(samples).toContain(`format-${FORMAT_VERSION}`);
});

// If this fails, users' data would fail too. Mend the code, and leave a released sample as it is.
test.each(samples)(
  'the frozen sample %s opens whole, and gives the answers that it gave then',
  async (sample) => {
    const { MONGODB_URL } = process.env;
    const env = { ...workloadSettings(folder), MONGODB_URL, DUELOG_NAMESPACE: uniqueName('test') };
    expect(await runDuelog(['restore', join(FROZEN, `${sample}.backup`)], { env })).toMatchObject({
      code: 0,
    });
    const duelog = await startDuelog({ env });
    try {
      const api = connect(duelog);
      const callers = new Map([[undefined, api.admin]]);
      for (const line of readFileSync(join(FROZEN, `${sample}.jsonl`), 'utf8')
        .trimEnd()
        .split('\n')) {
        const { path, nickname, body } = JSON.parse(line);
        if (!callers.has(nickname)) callers.set(nickname, await api.logIn(nickname));
        expect({ path, body: await callers.get(nickname).read(path) }).toMatchObject({ path, body });
        if (body.log?.length > 0)
          expect(await api.anyone.read(`${path}/verification`)).toMatchObject({ verified: true });
      }
      expect(await runAudit(env)).toMatchObject({ code: 0, faults: [] });
    } finally {
      await duelog.stop();
      await dropDatabases(MONGODB_URL, env.DUELOG_NAMESPACE);
    }
  },
);
