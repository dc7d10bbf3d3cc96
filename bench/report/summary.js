import assert from 'node:assert/strict';
import { hasTarget, isMet, number } from './cells.js';

/** The README's paragraph of figures. */
export function summaryOf({ rows }) {
  function figureOf(row, words) {
    const figure = rows[row]?.figures.find(({ measure }) => measure.includes(words));
    assert.ok(figure, `The results lack "${words}". Run \`npm run bench -- --only ${row}\`.`);
    return figure;
  }
  const median = ({ value }) => number(value.median);
  const sizeIn = ({ measure }) => measure.match(/\d[\d,]*\d/)[0];

  const single = figureOf('single', 'Settled battles');
  const cluster = figureOf('cluster', 'Settled battles');
  const rank = figureOf('ranks', "A player's rank");
  const top = figureOf('reads', 'The top 20');
  const rebuild = figureOf('rebuild', ': time');
  const targets = Object.values(rows).flatMap(({ figures }) => figures.filter(hasTarget));
  const { ratio } = single;

  return [
    `On ${rows.single.machine.cores} cores shared with MongoDB, one process settles ${median(single)} battles a second:`,
    `${number(ratio.median)} times the rate of a plain CRUD server with one transaction for each match`,
    `(${number(ratio.min)} to ${number(ratio.max)}, round by round). Separate processes and Kafka settle ${median(cluster)}.`,
    `It serves the top 20 of a board ${median(top)} times a second.`,
    `A rank takes ${median(rank)} ms among ${sizeIn(rank)} players, and ${median(rank.baseline)} ms ${rank.baseline.name}.`,
    `${sizeIn(rebuild)} matches are ranked again in ${median(rebuild)} seconds.`,
    `Of ${targets.length} targets, ${targets.filter(isMet).length} are met.`,
    '[Performance](docs/performance.md) has them all, with the method and the machine.',
  ].join(' ');
}
