/** A column repeats a few cells many times, so each is worked out once. */
export function cached<Value>(compute: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, compute(cell));
    return known.get(cell) as Value;
  };
}
