import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';

/** A setting's rules are code, so they are pinned by texts: each choice, each form, and both ends of a range. */
type ReleasedSettings = Record<string, { default?: string; accepts: string[] }>;

export function settingBreaks(released: ReleasedSettings, { shape }: z.ZodObject): string[] {
  const demanded = Object.keys(shape).filter((name) => !shape[name].safeParse(undefined).success);
  const changed = Object.entries(released).flatMap(([name, { default: fallback, accepts }]) => {
    const setting = shape[name];
    if (!setting) return [`${name}: was removed`];
    const breaks = accepts
      .filter((text) => !setting.safeParse(text).success)
      .map((text) => `${name}: no longer accepts "${text}"`);
    const expected = fallback === undefined ? undefined : setting.safeParse(fallback).data;
    if (!isDeepStrictEqual(setting.safeParse(undefined).data, expected)) {
      breaks.push(`${name}: the default is no longer ${fallback ? `"${fallback}"` : 'empty'}`);
    }
    return breaks;
  });
  return [...changed, ...demanded.map((name) => `${name}: is now required`)];
}
