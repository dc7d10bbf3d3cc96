import type { Argument, Command, Option } from 'commander';
import { objectOf, type Schema, schemaBreaks } from './compare-schemas.js';

/** Each command by the words that call it, with its arguments and flags as the fields of an input. */
export function describeCommands(command: Command, before: string[] = []): Record<string, Schema> {
  const input = objectOf([
    ...command.registeredArguments.map((argument, index) => ({
      name: `argument ${index + 1}`,
      schema: valueOf(argument, 'string'),
      required: argument.required,
    })),
    ...command.options.flatMap((option) =>
      [option.long, option.short].filter(Boolean).map((name) => ({
        name,
        schema: valueOf(
          option,
          option.optional ? ['string', 'boolean'] : option.required ? 'string' : 'boolean',
        ),
        required: option.mandatory && name === (option.long ?? option.short),
      })),
    ),
  ]);
  const described = [command.name(), ...command.aliases()].flatMap((name) => [
    { [[...before, name].join(' ')]: input },
    ...command.commands.map((child) => describeCommands(child, [...before, name])),
  ]);
  return Object.assign({}, ...described);
}

function valueOf({ argChoices, defaultValue, variadic }: Argument | Option, type: string | string[]): Schema {
  const one = { type, ...(argChoices && { enum: argChoices }) };
  return {
    ...(variadic ? { anyOf: [one, { type: 'array', items: one }] } : one),
    ...(defaultValue !== undefined && { default: defaultValue }),
  };
}

export function commandBreaks(released: Record<string, Schema>, program: Command): string[] {
  const current = describeCommands(program);
  return Object.entries(released).flatMap(([words, input]) =>
    current[words]
      ? schemaBreaks(input, current[words], 'input').map((text) => words + text.replace(/^\./, ' '))
      : [`${words}: was removed`],
  );
}
