type Fields = Record<string, 1 | -1>;

/**
 * The indexes of a list with optional filters: one for each combination of them, ending in `rest`. A page is then one
 * range of one index, whatever it filters by. A filter with a few fixed values, such as a status, goes in `rest`
 * before the order instead: a query names all that it allows, and MongoDB merges those ranges, but only up to 200.
 */
export function listIndexes<Filter extends string>(
  filters: readonly Filter[],
  rest: Fields,
  first: Fields = {},
) {
  const indexOf = (used: readonly Filter[]): Fields => ({
    ...first,
    ...Object.fromEntries(used.map((name) => [name, 1])),
    ...rest,
  });
  const combinations = filters.reduce<Filter[][]>(
    (sets, name) => [...sets, ...sets.map((set) => [...set, name])],
    [[]],
  );
  return {
    all: combinations.map((used) => [indexOf(used)] as const),
    /** For a query's `hint`. Left to itself, MongoDB keeps the plan that suited an earlier query. */
    fitting: (filter: Partial<Record<Filter, unknown>>) =>
      indexOf(filters.filter((name) => filter[name] !== undefined)),
  };
}
