import { isDeepStrictEqual } from 'node:util';

/** JSON Schema, with `parameters` and `returns` for a function, and `typeArguments` for a library's type. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Schema = Record<string, any>;

/**
 * Who makes the value. A program gives an `input`, which may only accept more, and reads an `output`, which
 * may only promise more. A type on its own may be `either`, so only what it loses counts.
 */
export type Flow = 'input' | 'output' | 'either';

const OPPOSITE = { input: 'output', output: 'input', either: 'either' } as const;
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const FORMS = ['pattern', 'format', 'multipleOf', 'uniqueItems'];
const ANYTHING: Schema = {};

/** What a program written against `released` could trip over in `current`. Each begins with its path. */
export function schemaBreaks(released: Schema, current: Schema, flow: Flow): string[] {
  return new Comparison().breaks(released, current, flow);
}

class Comparison {
  private readonly known = new Map<Schema, Map<Schema, Partial<Record<Flow, string[]>>>>();

  breaks(released: Schema, current: Schema, flow: Flow): string[] {
    if (!this.known.has(released)) this.known.set(released, new Map());
    const pairs = this.known.get(released);
    if (!pairs.has(current)) pairs.set(current, {});
    const byFlow = pairs.get(current);
    if (!byFlow[flow]) {
      // A type that holds itself meets this pair again, and must then find nothing new.
      byFlow[flow] = [];
      byFlow[flow] = this.unionBreaks(released, current, flow);
    }
    return byFlow[flow];
  }

  private unionBreaks(released: Schema, current: Schema, flow: Flow): string[] {
    const [before, now] = [alternativesOf(released), alternativesOf(current)];
    const breaks = before.flatMap((old) => {
      const heirs = now.filter((one) => (flow === 'output' ? isSameKind(one, old) : covers(one, old)));
      if (heirs.length === 0) return flow !== 'input' && isEmpty(old) ? [] : [`: ${nameOf(old)} was removed`];
      return heirs
        .map((heir) => this.alternativeBreaks(old, heir, flow))
        .reduce((fewest, some) => (some.length < fewest.length ? some : fewest));
    });
    if (flow === 'output') {
      const strangers = now.filter((one) => !before.some((old) => covers(old, one) || isOpenTo(old, one)));
      breaks.push(...strangers.map((one) => `: may now be ${nameOf(one)}`));
    }
    if (flow === 'input' && 'default' in released && !isDeepStrictEqual(released.default, current.default)) {
      breaks.push(`: the default is no longer ${JSON.stringify(released.default)}`);
    }
    return breaks;
  }

  private alternativeBreaks(old: Schema, now: Schema, flow: Flow): string[] {
    if (flow !== 'output' && now.type === undefined) return [];
    const within = (path: string, before: Schema | undefined, after: Schema | undefined, inner = flow) =>
      before || after
        ? this.breaks(before ?? ANYTHING, after ?? ANYTHING, inner).map((text) => path + text)
        : [];
    const inPlace = (key: string) =>
      (old[key] ?? []).flatMap((item, index) => within(`[${index}]`, item, now[key]?.[index] ?? now.items));

    const breaks = [
      ...boundBreaks(old, now, flow),
      ...requirementBreaks(old, now, flow),
      ...Object.entries<Schema>(old.properties ?? {}).flatMap(([name, field]) =>
        Object.hasOwn(now.properties ?? {}, name)
          ? within(`.${name}`, field, now.properties[name])
          : [`.${name}: was removed`],
      ),
      // A tuple has no further items, so those of a list that replaces it are compared in place.
      ...(old.items === false ? [] : within('[]', old.items, now.items)),
      ...inPlace('prefixItems'),
      ...inPlace('typeArguments'),
      ...within('{key}', old.propertyNames, now.propertyNames),
      ...within('()', old.parameters, now.parameters, OPPOSITE[flow]),
      ...within('().returns', old.returns, now.returns),
    ];
    if (now.additionalProperties !== false) {
      // An answer that only names more of its fields is the same answer.
      if (old.additionalProperties)
        breaks.push(...within('{}', old.additionalProperties, now.additionalProperties));
    } else if (flow === 'input' && old.additionalProperties !== false) {
      breaks.push(': unknown fields are now refused');
    }
    return breaks;
  }
}

/** One schema for each type and each listed value that this one allows. */
function alternativesOf(schema: Schema): Schema[] {
  const { anyOf = schema.oneOf, enum: values, type } = schema;
  if (anyOf) return anyOf.flatMap(alternativesOf);
  if (values) return values.map((value) => ({ type: value === null ? 'null' : type, const: value }));
  return Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : [schema];
}

const isEmpty = ({ type }: Schema) => type === 'null' || type === 'undefined';
const nameOf = (one: Schema) => ('const' in one ? JSON.stringify(one.const) : (one.type ?? 'anything'));
const isSameKind = (now: Schema, old: Schema) =>
  'const' in old ? now.const === old.const : covers(old, now);

function covers(wide: Schema, narrow: Schema): boolean {
  if (wide.type === undefined) return true;
  const type = Number.isInteger(narrow.const) ? 'integer' : narrow.type;
  if (wide.type !== type && !(wide.type === 'number' && type === 'integer')) return false;
  return !('const' in wide) || wide.const === narrow.const;
}

/** Enums of strings are open. Those of numbers, such as a result, are not. */
const isOpenTo = (old: Schema, now: Schema) => typeof old.const === 'string' && typeof now.const === 'string';

function boundBreaks(old: Schema, now: Schema, flow: Flow): string[] {
  const changed = (keys: string[], isBreak: (key: string) => boolean) =>
    keys
      .filter(isBreak)
      .map((key) => `: ${key} was ${old[key] ?? 'not set'}, and is ${now[key] ?? 'not set'}`);
  if (flow === 'output') return changed(['format'], (key) => key in old && old[key] !== now[key]);
  if (flow === 'either') return [];
  return [
    ...changed(LOWER_BOUNDS, (key) => now[key] > (old[key] ?? -Infinity)),
    ...changed(UPPER_BOUNDS, (key) => now[key] < (old[key] ?? Infinity)),
    // Whether one pattern accepts all that another does cannot be told, so any new one counts.
    ...changed(FORMS, (key) => key in now && old[key] !== now[key]),
  ];
}

function requirementBreaks(old: Schema, now: Schema, flow: Flow): string[] {
  const [before, after]: string[][] = [old.required ?? [], now.required ?? []];
  if (flow === 'input') {
    return after.filter((name) => !before.includes(name)).map((name) => `.${name}: is now required`);
  }
  if (flow === 'either') return [];
  return before
    .filter((name) => !after.includes(name) && now.properties?.[name])
    .map((name) => `.${name}: is now optional`);
}

/** An object's schema, from its fields. */
export function objectOf(fields: { name: string; schema: Schema; required?: boolean }[]): Schema {
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}
