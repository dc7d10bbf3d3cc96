const SIGNIFICANT_DIGITS = 3;

export const number = (value) => value.toLocaleString('en', { maximumSignificantDigits: SIGNIFICANT_DIGITS });

function withSpread({ median, min, max }, unit) {
  return `${number(median)} ${unit}${number(min) === number(max) ? '' : ` (${number(min)}–${number(max)})`}`;
}

export const hasTarget = ({ atLeast, atMost }) => (atLeast ?? atMost) !== undefined;

export function isMet({ ratio, value, atLeast = -Infinity, atMost = Infinity }) {
  const { median } = ratio ?? value;
  return atLeast <= median && median <= atMost;
}

export function targetOf({ ratio, unit, atLeast, atMost }) {
  return `${atLeast === undefined ? '≤' : '≥'} ${number(atLeast ?? atMost)} ${ratio ? '×' : unit}`;
}

function comparisonOf({ baseline, parts = {} }) {
  if (baseline) return `${baseline.name}: ${withSpread(baseline.value, baseline.unit)}`;
  return Object.entries(parts)
    .map(([name, value]) => `${name} ${number(value)}`)
    .join(', ');
}

/** The figures as two tables of text, headings first. Targets are `judged` only at the size they are set for. */
export function tablesOf(figures, { judged }) {
  const common = (figure) => [figure.measure, withSpread(figure.value, figure.unit), comparisonOf(figure)];
  const verdict = (figure) => (judged ? (isMet(figure) ? ': met' : ': missed') : '');
  const targets = figures
    .filter(hasTarget)
    .map((figure) => [
      ...common(figure),
      figure.ratio ? withSpread(figure.ratio, '×') : '',
      targetOf(figure) + verdict(figure),
    ]);
  const others = figures.filter((figure) => !hasTarget(figure)).map(common);
  return [
    [['Measure', 'Median (range)', 'Baseline', 'Ratio', 'Target'], ...targets],
    [['Other figures', 'Median (range)', 'Parts, or baseline'], ...others],
  ].filter((table) => table.length > 1);
}
