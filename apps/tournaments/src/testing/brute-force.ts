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
export function staysPairable(boards, history, rounds) {
  const players = [...new Set(rounds.flat())];
  const next = afterBoards(boards, history);
  const deadEnds = new Set();

  // Alike rounds can be played in any order, so their first player takes opponents in turn, and skips some.
  function search(now, left, skipped) {
    const [present, ...later] = left;
    if (!present?.length) return true;
    const key = JSON.stringify([
      left.length,
      skipped,
      players.map((id) => [now[id].byes, now[id].met.toSorted()]),
    ]);
    if (deadEnds.has(key) || runsOut(players, now, left)) return false;
    const [first, ...others] = present;
    const alike = left.filter((round) => round.join() === present.join()).length;
    const choices = others.filter((id) => !now[first].met.includes(id));
    if (isOdd(present) && now[first].byes === 0) choices.push(null);
    for (let choice = skipped; choice + alike <= choices.length; choice++) {
      const [board, rest] = [[first, choices[choice]], others.filter((id) => id !== choices[choice])];
      for (const pairing of everyPairing(rest, now))
        if (search(afterBoards([board, ...pairing], now), later, alike > 1 ? choice : 0)) return true;
    }
    deadEnds.add(key);
    return false;
  }
  const tightestFirst = (a, b) => roomOf(a, next, rounds) - roomOf(b, next, rounds);
  const sorted = rounds.map((present) => present.toSorted(tightestFirst));
  return search(
    next,
    sorted.sort((a, b) => b.length - a.length || a.join().localeCompare(b.join())),
    0,
  );
}

const isOdd = ({ length }) => length % 2 === 1;

function afterBoards(boards, history) {
  const next = { ...history };
  for (const [one, other] of boards) {
    next[one] = other ? { ...next[one], met: [...next[one].met, other] } : { ...next[one], byes: 1 };
    if (other) next[other] = { ...next[other], met: [...next[other].met, one] };
  }
  return next;
}

const opponentsOf = (id, history, rounds) =>
  new Set(
    rounds
      .flatMap((present) => (present.includes(id) ? present : []))
      .filter((other) => other !== id && !history[id].met.includes(other)),
  ).size;

/** How many more opponents and byes a player has left than rounds to play. */
function roomOf(id, history, rounds) {
  const own = rounds.filter((present) => present.includes(id));
  return opponentsOf(id, history, rounds) + Number(history[id].byes === 0 && own.some(isOdd)) - own.length;
}

/** Whether there are too few opponents, games or byes left. Without this counting, the search takes days. */
function runsOut(players, history, rounds) {
  const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
  return (
    players.some((id) => roomOf(id, history, rounds) < 0) ||
    rounds.filter(isOdd).length > players.filter((id) => history[id].byes === 0).length ||
    sum(rounds, ({ length }) => length - (length % 2)) >
      sum(players, (id) => Math.min(opponentsOf(id, history, rounds), rounds.length))
  );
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
