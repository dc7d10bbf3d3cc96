import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());

async function runningMatch() {
  const [home, away] = await api.players(2);
  return { home, away, path: `/matches/${(await api.start(home, away)).id}` };
}

test("anyone sees a match's data, and only its players and the keys its privateData", async () => {
  const { home, away, path } = await runningMatch();
  const notes = { data: { map: 'dunes' }, privateData: { server: 'join-code-71' } };
  expect(await bodyOf(api.referee.patch(path, notes))).toMatchObject(notes);
  for (const insider of [home, away, api.referee, api.admin]) {
    expect(await insider.read(path)).toMatchObject(notes);
  }
  for (const outsider of [api.anyone, await api.player()]) {
    const seen = [await outsider.read(path), ...(await outsider.readAll(`/matches?player=${home.id}`))];
    expect(seen).toMatchObject([{ data: notes.data }, { data: notes.data }]);
    expect(JSON.stringify(seen)).not.toContain('join-code-71');
  }
});

test('setting one of the two leaves the other, and a result can bring data', async () => {
  const { path } = await runningMatch();
  await bodyOf(api.referee.patch(path, { data: { round: 1 } }));
  expect((await bodyOf(api.referee.patch(path, { privateData: { port: 7 } }))).data).toEqual({ round: 1 });
  await bodyOf(api.referee.put(`${path}/result`, { result: 1, data: { round: 3 } }));
  expect(await api.referee.read(path)).toMatchObject({ data: { round: 3 }, privateData: { port: 7 } });
});

test('data comes back as it was sent, whatever its keys', async () => {
  const { path } = await runningMatch();
  const data = { $set: { 'a.b': 1 }, '': null, empty: {}, list: [[], 1.5, '☃'], _id: 'x' };
  await bodyOf(api.referee.patch(path, { data }));
  expect((await api.anyone.read(path)).data).toEqual(data);
});

test('data holds up to 16 KiB', async () => {
  const { path } = await runningMatch();
  const ofBytes = (bytes) => ({ text: 'x'.repeat(bytes - '{"text":""}'.length) });
  const full = { data: ofBytes(16_384), privateData: ofBytes(16_384) };
  await bodyOf(api.referee.patch(path, full));
  expect(await outcomeOf(api.referee.patch(path, { data: ofBytes(16_385) }))).toBe('400 invalid_request');
  expect(await api.referee.read(path)).toMatchObject(full);
});

test('a player cannot attach data to a result', async () => {
  const { home, path } = await runningMatch();
  expect(await outcomeOf(home.put(`${path}/result`, { result: 2, data: { a: 1 } }))).toBe('403 forbidden');
  expect(await api.anyone.read(path)).toMatchObject({ status: 'playing', data: null });
});
