import { expect, test } from '@jest/globals';
import { bodyOf, connect } from '../support/api.js';
import { cents, trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());

test("of 25 fights between two accounts, the last five are unranked and pay nothing; the referee's are exempt", async () => {
  const players = await Promise.all([trainer(api), trainer(api)]);
  const accounts = () => Promise.all(players.map((player) => player.read('/me')));
  const before = await accounts();
  const matches = [];
  for (let count = 0; count < 25; count++) {
    const [asker, asked] = count % 2 ? players : players.toReversed();
    matches.push(await bodyOf(asker.post('/matches', { game: 'stefamon', opponent: asked.id }), 201));
  }

  expect(matches).toMatchObject([
    ...Array(20).fill({ ranked: true, rewards: [{ coins: '25.00' }] }),
    ...Array(5).fill({ status: 'ended', ranked: false, unrankedReason: 'repeat_limit', rewards: [] }),
  ]);
  for (const [index, { id, score, balance }] of (await accounts()).entries()) {
    const wins = matches.slice(0, 20).filter(({ winner }) => winner.id === id).length;
    expect(score).toBe(1000 + wins - (20 - wins));
    expect(cents(balance) - cents(before[index].balance)).toBe(wins * 2_500);
    expect((await api.anyone.read(`/players/${id}/standings`)).items).toMatchObject(
      Array(2).fill({ wins, losses: 20 - wins }),
    );
    expect((await api.anyone.readAll(`/players/${id}/matches`)).map(({ ranked }) => ranked)).toEqual(
      matches.map(({ ranked }) => ranked).reverse(),
    );
  }

  const challenge = await bodyOf(
    players[0].post('/challenges', { game: 'stefamon', opponent: players[1].id }),
    201,
  );
  expect((await bodyOf(players[1].post(`/challenges/${challenge.id}/accept`), 201)).ranked).toBe(false);
  expect((await api.start(players[0], players[1], 'stefamon')).ranked).toBe(true);
});
