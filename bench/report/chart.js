import { hasTarget, isMet, number, targetOf } from './cells.js';

const WIDTH_PX = 940;
const LINE_PX = 26;
const TOP_PX = 52;
const BARS_LEFT_PX = 420;
/** Each bar is scaled so that its target lies this far along. */
const TARGET_PX = 150;
const LONGEST_BAR_PX = 330;
const COLOURS = { met: '#2b7a9b', missed: '#d0702b', ink: '#222' };

const escapeXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const text = (x, y, anchor, content) =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${escapeXml(content)}</text>`;

function barOf(figure, line) {
  const { median, min, max } = figure.ratio ?? figure.value;
  const lengthOf = (value) =>
    Math.min(Math.round((value / (figure.atLeast ?? figure.atMost)) * TARGET_PX), LONGEST_BAR_PX);
  const y = TOP_PX + line * LINE_PX;
  const colour = isMet(figure) ? COLOURS.met : COLOURS.missed;
  const label = `${number(median)} ${figure.ratio ? '×' : figure.unit} (target ${targetOf(figure)})`;
  return [
    text(BARS_LEFT_PX - 10, y + 4, 'end', figure.measure),
    `<rect x="${BARS_LEFT_PX}" y="${y - 8}" width="${lengthOf(median)}" height="16" fill="${colour}"/>`,
    `<path d="M${BARS_LEFT_PX + lengthOf(min)} ${y}H${BARS_LEFT_PX + lengthOf(max)}" stroke="${COLOURS.ink}"/>`,
    text(BARS_LEFT_PX + LONGEST_BAR_PX + 10, y + 4, 'start', label),
  ];
}

/** Every figure against its target: floors first, which a bar should pass, then limits, which it should not. */
export function chartOf(figures) {
  const targets = figures.filter(hasTarget);
  const groups = {
    'Longer is better': targets.filter(({ atLeast }) => atLeast !== undefined),
    'Shorter is better': targets.filter(({ atLeast }) => atLeast === undefined),
  };
  const lines = Object.entries(groups).flatMap(([heading, group]) =>
    group.length > 0 ? [heading, ...group] : [],
  );
  const heading = (content, line) =>
    `<g font-weight="bold">${text(BARS_LEFT_PX - 10, TOP_PX + line * LINE_PX + 4, 'end', content)}</g>`;
  const heightPx = TOP_PX + lines.length * LINE_PX;
  const targetX = BARS_LEFT_PX + TARGET_PX;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH_PX} ${heightPx}" font-family="sans-serif" font-size="12" fill="${COLOURS.ink}">`,
    `<rect width="${WIDTH_PX}" height="${heightPx}" fill="#fff"/>`,
    ...lines.flatMap((content, line) =>
      typeof content === 'string' ? heading(content, line) : barOf(content, line),
    ),
    text(targetX, TOP_PX - 24, 'middle', 'target'),
    `<path d="M${targetX} ${TOP_PX - 16}V${heightPx - 8}" stroke="${COLOURS.ink}" stroke-dasharray="4 3"/>`,
    '</svg>\n',
  ].join('\n');
}
