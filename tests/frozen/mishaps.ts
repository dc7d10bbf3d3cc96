// What goes wrong at tournaments. The workload leaves it out, because under faults its outcome depends on timing.
import { type Api, bodyOf } from '../support/api.js';

export async function playMishaps(api: Api): Promise<void> {
  const { admin, referee } = api;
  async function begin(play: string, players: { id: string }[]) {
    const terms = { name: `Mishaps, ${play}`, game: 'classic', format: 'knockout', play };
    const path = `/tournaments/${(await bodyOf(referee.post('/tournaments', terms), 201)).id}`;
    for (const { id } of players) await bodyOf(referee.put(`${path}/entries/${id}`), 204);
    await bodyOf(referee.post(`${path}/rounds`, { round: 1 }), 201);
    return path;
  }
  const enter = (path: string, board: number, verdict: object) =>
    bodyOf(referee.put(`${path}/rounds/1/boards/${board}`, verdict));

  const [punctual, late] = await api.players(2);
  await bodyOf(late.delete('/sessions/current'), 204);
  const delayed = await begin('online', [punctual, late]);
  await api.logIn(late.nickname);
  const { pairings } = await referee.readUntil(`${delayed}/rounds/1`, (round) => round.pairings[0].matchId);
  await bodyOf(referee.put(`/matches/${pairings[0].matchId}/result`, { result: 1 }));
  const forfeited = await begin('online', await api.members(2));
  await enter(forfeited, 1, { result: 1, forfeit: true });
  for (const path of [delayed, forfeited])
    await referee.readUntil(path, ({ status }) => status === 'finished');

  const [alias, ...four] = await api.members(5);
  const corrected = await begin('recorded', four);
  for (const board of [1, 2]) await enter(corrected, board, { result: 1 });
  await bodyOf(referee.post(`${corrected}/rounds`, { round: 2 }), 201);
  await enter(corrected, 1, { result: 2 });
  const { mergeId } = await api.rebuilt(
    admin.post('/admin/merges', { from: four[0].id, into: alias.id, reason: 'One' }),
  );
  await api.rebuilt(admin.post(`/admin/merges/${mergeId}/undo`));
}
