import {
  type LogName,
  LOGS,
  type PublishedCommit,
  readEvents,
  schemaOf,
  type StoredEvent,
} from '@duelog/contracts';
import type { Check, Evidence, Findings } from '../check.js';
import { readStoredLog } from '../read-log.js';

export const logsCheck: Check = {
  name: 'logs',
  invariant: 'Each log is whole and well-formed',
  unit: 'commits',
  async run(evidence, findings) {
    for (const source of LOGS) {
      let previous = 0;
      for await (const commits of readStoredLog(
        evidence.databases[source],
        0,
        evidence.cut.logs[source].head,
      )) {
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

function checkEvents(source: LogName, { position, events }: PublishedCommit, findings: Findings): void {
  for (const event of events) {
    if (!fitsItsSchema(source, event, position))
      findings.violation(`The ${event.type} at ${source}/${position} fits no schema of this release.`);
  }
}

function fitsItsSchema(log: LogName, stored: StoredEvent, position: number): boolean {
  try {
    return readEvents(log, { position, events: [stored] }).some(
      ({ type, data }) => schemaOf(log, type)?.safeParse(data).success,
    );
  } catch {
    // Its version is too new, or its data broke the conversion from an old one.
    return false;
  }
}

/** A log that has lost its end shows no gap. Only those who read further can tell. */
function checkReaders(source: LogName, { cut }: Evidence, findings: Findings): void {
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
