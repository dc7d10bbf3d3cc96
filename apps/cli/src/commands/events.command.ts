import type { Answer, Duelog, EventFilters, LoggedEvent } from '@duelog/client';
import { type Command, InvalidArgumentError } from 'commander';
import { connectAsOperator, remoteCommand } from '../remote/remote-command.js';
import { type OutputOptions, remark, show } from '../terminal/output.js';
import { printable } from '../terminal/printable.js';
import { wholeNumberUpTo } from '../whole-number.js';

const DEFAULT_EVENTS = 20;
const MAX_EVENTS = 10_000;
const MAX_PAGE_EVENTS = 100;
/** Fixed, since a line is printed before the next is known. A longer cell pushes the others along. */
const COLUMN_WIDTHS_CHARS = [23, 18, 20, 26];
const HEADING = rowOf(['Time (UTC)', 'Commit', 'Event', 'Cause', 'Request']);

type Format = OutputOptions & { data?: boolean };
type Options = Format & EventFilters & { follow?: boolean; limit: number };

export function eventsCommand(program: Command): void {
  remoteCommand(program, 'events', 'show the latest events of every log, oldest first', [
    'events --follow',
    'events --player Ana --type MatchEnded --data',
    'events --request-id checkout-17',
  ])
    .option('--log <name>', 'only in this log', notBlank)
    .option('--type <type>', 'only of this type, such as MatchEnded', notBlank)
    .option('--player <player>', 'only about this player: an id or a nickname', notBlank)
    .option('--match <id>', 'only about this match', notBlank)
    .option('--request-id <id>', 'only what this request set off', notBlank)
    .option('--limit <count>', 'how many past events', wholeNumberUpTo(MAX_EVENTS), DEFAULT_EVENTS)
    .option('--data', "print each event's data below it")
    .option('-f, --follow', 'go on with new events until Ctrl-C; with --json, one object to a line')
    .action(async ({ json, data, follow, limit, ...filters }: Options) => {
      const duelog = await connectAsOperator();
      const past = await latestEvents(duelog, filters, limit);
      if (follow) return keepPrinting(duelog, filters, past, { json, data });
      if (past.items.length === 0) return show({ json }, past, 'No event was found.');
      show({ json }, past, [HEADING, ...past.items.toReversed().flatMap((event) => linesOf(event, data))]);
    });
}

/** The API ignores a blank filter, so a shell variable that is not set would show everybody's events. */
function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('A filter cannot be blank.');
  return text;
}

/** A page searches only a stretch of each log, so an old match's events may lie many empty pages back. */
async function latestEvents(duelog: Duelog, filters: EventFilters, limit: number) {
  const pageOf = (wanted: number, cursor?: string) =>
    duelog.listEvents({ ...filters, cursor, limit: Math.min(wanted, MAX_PAGE_EVENTS) });
  const found = await pageOf(limit);
  while (found.nextCursor !== null && found.items.length < limit) {
    const { items, nextCursor } = await pageOf(limit - found.items.length, found.nextCursor);
    found.items.push(...items);
    found.nextCursor = nextCursor;
  }
  return found;
}

async function keepPrinting(
  duelog: Duelog,
  filters: EventFilters,
  past: Answer<'listEvents'>,
  format: Format,
) {
  const print = (event: LoggedEvent) =>
    console.log(
      (format.json ? [JSON.stringify(event)] : linesOf(event, format.data)).map(printable).join('\n'),
    );
  // A reader such as `head` has had enough.
  const unread = new AbortController();
  process.stdout.once('error', () => unread.abort());
  let isLost = false;
  const tell = (lost: boolean, news: string) => {
    if (lost !== isLost) remark(news);
    isLost = lost;
  };

  if (!format.json) console.log(HEADING);
  past.items.toReversed().forEach(print);
  const events = duelog.followEvents(
    { ...filters, since: past.latest },
    {
      signal: unread.signal,
      onDrop: ({ detail }) => tell(true, `${detail} Still trying.`),
      onCaughtUp: () => tell(false, 'Following again.'),
    },
  );
  for await (const event of events) print(event);
}

function linesOf(
  { at, log, position, type, cause, requestId, data }: LoggedEvent,
  withData?: boolean,
): string[] {
  const row = rowOf([at.replace('T', ' ').replace('Z', ''), `${log}/${position}`, type, cause, requestId]);
  return withData ? [row, `  ${JSON.stringify(data)}`] : [row];
}

function rowOf(cells: string[]): string {
  return cells.map((cell, column) => cell.padEnd(COLUMN_WIDTHS_CHARS[column] ?? 0)).join('  ');
}
