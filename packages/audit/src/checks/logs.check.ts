import { type Commit, schemaOf, type Source, SOURCES } from '@duelog/contracts';
import type { Check, Evidence, Findings } from '../check.js';
import { readLog } from '../read-log.js';

export const logsCheck: Check = {
  name: 'logs',
  invariant: 'Each log is whole and well-formed',
  unit: 'commits',
  async run(evidence, findings) {
    for (const source of SOURCES) {
      let previous = 0;
      for await (const commits of readLog(evidence.databases[source], 0, evidence.cut.logs[source].head)) {
        for (const commit of commits) {
          if (commit.position !== previous + 1)
            findings.violation(`The log of ${source} jumps from position ${previous} to ${commit.position}.`);
          checkEvents(source, commit, findings);
          previous = commit.position;
          findings.checked++;
        }
      }
      checkReaders(source, evidence, findings);
    }
  },
};

function checkEvents(source: Source, { position, events }: Commit, findings: Findings): void {
  for (const { type, data } of events) {
    if (!schemaOf(source, type)?.safeParse(data).success)
      findings.violation(`The ${type} at ${source}/${position} fits no schema of this release.`);
  }
}

/** A log that has lost its end shows no gap. Only those who read further can tell. */
function checkReaders(source: Source, { cut }: Evidence, findings: Findings): void {
  const { head, logId } = cut.logs[source];
  for (const [service, { sources }] of Object.entries(cut.checkpoints)) {
    const read = sources[source];
    if (read?.logId && read.logId !== logId)
      findings.violation(`${service} has read another log of ${source} than the stored one.`);
    else if (read && read.reactedTo > head)
      findings.violation(
        `The log of ${source} ends at position ${head}, but ${service} has read ${read.reactedTo}.`,
      );
  }
}
