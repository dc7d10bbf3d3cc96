// The rules of a Swiss once more, by trying everything. It shares no code with the pairing that it judges.

/** What the rounds so far say of each player: `{ points, met, sides, byes }`. */
export function historyOf(playerIds, rounds) {
  const history = Object.fromEntries(playerIds.map((id) => [id, { points: 0, met: [], sides: [], byes: 0 }]));
  for (const { pairings, halfPointByes } of rounds) {
    for (const id of halfPointByes) history[id].points += 0.5;
    for (const { playerIds: pair, result, forfeit } of pairings) {
      for (const [index, id] of pair.entries()) {
        if (id === null) continue;
        const player = history[id];
        player.points += result === index + 1 ? 1 : result === 0 && !forfeit ? 0.5 : 0;
        if (pair[1] === null) player.byes++;
        else player.met.push(pair[1 - index]);
        if (pair[1] !== null && !forfeit) player.sides.push(index + 1);
      }
    }
  }
  return history;
}

/** Whether one more game on this side is a third running, or a third more than on the other. */
export function breaksSides({ sides }, side) {
  const all = [...sides, side];
  const count = all.filter((each) => each === side).length;
  return count - (all.length - count) >= 3 || all.slice(-3).join() === [side, side, side].join();
}

/** Every pairing with no second meeting and no second bye, with no regard to sides. */
export function* everyPairing(players, history, isByeLeft = players.length % 2 === 1) {
  const [first, ...others] = players;
  if (!first) return yield [];
  const partners = others.filter((id) => !history[first].met.includes(id));
  for (const partner of isByeLeft && history[first].byes === 0 ? [...partners, null] : partners) {
    const rest = others.filter((id) => id !== partner);
    for (const boards of everyPairing(rest, history, isByeLeft && partner !== null))
      yield [[first, partner], ...boards];
  }
}

/** Whether these rounds, each given as those present, can all be paired after the boards. */
export function staysPairable(boards, history, rounds, deadEnds = new Set()) {
  const [present, ...later] = rounds;
  if (!present) return true;
  const next = { ...history };
  for (const [one, other] of boards) {
    if (other === null) next[one] = { ...next[one], byes: 1 };
    else
      for (const [a, b] of [
        [one, other],
        [other, one],
      ])
        next[a] = { ...next[a], met: [...next[a].met, b] };
  }
  const players = [...new Set(rounds.flat())];
  const key = rounds.length + JSON.stringify(players.map((id) => [next[id].byes, next[id].met.toSorted()]));
  if (deadEnds.has(key) || players.some((id) => runsOut(id, next, rounds))) return false;
  if (rounds.filter(isOdd).length > players.filter((id) => next[id].byes === 0).length) return false;
  for (const pairing of everyPairing(present, next))
    if (staysPairable(pairing, next, later, deadEnds)) return true;
  deadEnds.add(key);
  return false;
}

const isOdd = ({ length }) => length % 2 === 1;

/** Whether a player has more rounds to play than opponents and byes left. Without this, the search takes days. */
function runsOut(id, history, rounds) {
  const own = rounds.filter((present) => present.includes(id));
  const opponents = new Set(own.flat().filter((other) => other !== id && !history[id].met.includes(other)));
  return own.length > opponents.size + Number(history[id].byes === 0 && own.some(isOdd));
}

/**
 * Less is better, and the first that differs decides: breaches of the rule of sides, how high the bye stands, the sum
 * of the differences of score, that of their squares, and the couples from one half of a score group.
 */
export function faultsOf(boards, history, standings, { choosesSides }) {
  const games = boards.filter(([, other]) => other !== null);
  const bye = boards.find(([, other]) => other === null)?.[0];
  const sum = (valueOf) => games.reduce((total, [one, other]) => total + valueOf(one, other), 0);
  const breaches = (one, other) =>
    Number(breaksSides(history[one], 1)) + Number(breaksSides(history[other], 2));
  const gap = (one, other) => Math.abs(history[one].points - history[other].points);
  const halfOf = (id) => {
    const group = standings.filter((each) => each !== bye && gap(each, id) === 0);
    return Math.sign(group.indexOf(id) - (group.length - 1) / 2);
  };
  return [
    sum((one, other) => Math.min(breaches(one, other), choosesSides ? breaches(other, one) : Infinity)),
    bye ? standings.length - standings.indexOf(bye) : 0,
    sum(gap),
    sum((one, other) => gap(one, other) ** 2),
    sum((one, other) => Number(gap(one, other) === 0 && halfOf(one) * halfOf(other) === 1)),
  ];
}

export const isBetter = (a, b) => (a.map((value, index) => value - b[index]).find(Boolean) ?? 0) < 0;
