import { type Line, type Sheet, tidy } from '@duelog/table-reader';

const OPENING_TAG = /^\s*\[(Event|White)\s+"/m;
const MAX_PREAMBLE_CHARACTERS = 10_000;
const MAX_TAGS = 200;
/** A comment, which may hold anything; a tag, whose value may hold bare quotes; or the mark that ends the moves. */
const TOKEN =
  /\{[^{}]*\}|^%.*|;.*|\[(\w+)\s+"(.{0,1000}?)"\s*\]|(?<![\w/-])(1-0|0-1|1\/2-1\/2|\*)(?![\w/-])/gm;
const ALWAYS = ['Date', 'White', 'Black', 'Result', 'Event', 'Round', 'UTCTime'];

/** A PGN as a table of its tags, with a row for each game. Moves are not read. Undefined for any other text. */
export function openPgn(text: string): Sheet | undefined {
  if (!OPENING_TAG.test(text.slice(0, MAX_PREAMBLE_CHARACTERS))) return undefined;
  const names = new Set(ALWAYS);
  for (const tags of gamesIn(text))
    for (const name of tags.keys()) if (names.size < MAX_TAGS) names.add(name);
  // A bare Time is local, or the length of the game.
  names.delete('Time');
  const header = { row: 0, cells: [...names] };

  function forEach(visit: (line: Line) => void) {
    let row = 0;
    for (const tags of gamesIn(text)) {
      // Servers leave Date unknown and give UTCDate. A broadcast has both, and its UTC tags say when it was set up.
      const [date = '?', utcDate] = [tags.get('Date'), tags.get('UTCDate')];
      if (utcDate && date.includes('?')) tags.set('Date', utcDate);
      else if (utcDate !== date) tags.delete('UTCTime');
      visit({ row: ++row, cells: header.cells.map((name) => tags.get(name) ?? '') });
    }
  }
  return { header, forEach };
}

/** A game ends with its moves. In a file of tags alone, it ends where one comes again. */
function* gamesIn(text: string): Generator<Map<string, string>> {
  let tags = new Map<string, string>();
  let hasEnded = false;
  for (const [, name, value = '', ending] of text.matchAll(TOKEN)) {
    if (name) {
      if (tags.size > 0 && (hasEnded || tags.has(name))) {
        yield tags;
        tags = new Map();
      }
      hasEnded = false;
      tags.set(name, tidy(value.replace(/\\(["\\])/g, '$1')));
    } else if (ending && !hasEnded) {
      hasEnded = true;
      const tagged = tags.get('Result') ?? '*';
      if (tagged === '*' && tags.size > 0) tags.set('Result', ending);
      else if (/^(1-0|0-1|1\/2-1\/2)$/.test(tagged) && ending !== '*' && ending !== tagged)
        tags.set('Result', `${tagged}, but the moves end in ${ending}`);
    }
  }
  if (tags.size > 0) yield tags;
}
