import { expect, test } from '@jest/globals';
import { Argument, Command, Option } from 'commander';
import { commandBreaks, describeCommands } from './commands.js';

function programWith(change = (_parts) => {}) {
  const program = new Command('duelog');
  const side = new Argument('[side]').choices(['1', '2']);
  const by = new Option('-b, --by <order>').choices(['score', 'wins']).default('score');
  const json = new Option('--json');
  const ban = program.command('player').command('ban').addArgument(side).addOption(by).addOption(json);
  change({ program, ban, side, by, json });
  return program;
}

const released = JSON.parse(JSON.stringify(describeCommands(programWith())));

test.each([
  [': was removed', ({ ban }) => ban.name('expel')],
  [' argument 1: was removed', ({ ban }) => ban.registeredArguments.pop()],
  [' argument 1: is now required', ({ side }) => side.argRequired()],
  [' argument 1: "2" was removed', ({ side }) => side.choices(['1'])],
  [' --json: was removed', ({ ban }) => ban.options.pop()],
  [' --json: boolean was removed', ({ json }) => (json.required = true)],
  [' -b: was removed', ({ by }) => (by.short = undefined)],
  [' --by: "wins" was removed', ({ by }) => by.choices(['score'])],
  [' --by: the default is no longer "score"', ({ by }) => by.default('wins')],
  [' --reason: is now required', ({ ban }) => ban.requiredOption('--reason <text>')],
])('the check finds duelog player ban%s', (finding, change) => {
  expect(commandBreaks(released, programWith(change))).toContain(`duelog player ban${finding}`);
});

test('additions, another order, and a new name beside the old one are no break', () => {
  const program = programWith(({ program, ban, by }) => {
    program.command('events');
    ban.name('expel').alias('ban').argument('[days]').option('--quiet').options.reverse();
    by.choices(['rating', 'wins', 'score']);
  });
  expect(commandBreaks(released, program)).toEqual([]);
});
