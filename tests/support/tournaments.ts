import { type Api, bodyOf, uniqueName } from './api.js';

/** Opens a tournament, and enters the players in order. Gives it, with its routes as the organiser calls them. */
export async function openTournament(api: Api, request: object, players = [], organiser = api.referee) {
  const defaults = { name: uniqueName('cup'), game: 'classic', format: 'swiss', play: 'recorded' };
  const tournament = await bodyOf(organiser.post('/tournaments', { ...defaults, ...request }), 201);
  const path = `/tournaments/${tournament.id}`;
  for (const { id } of players) await bodyOf(organiser.put(`${path}/entries/${id}`), 204);
  const standings = async () => (await api.anyone.read(`${path}/standings`)).items;
  return {
    ...tournament,
    path,
    standings,
    pair: (round: number, pairings?: unknown) => organiser.post(`${path}/rounds`, { round, pairings }),
    enter: (round: number, board: number, result: number, more = {}) =>
      organiser.put(`${path}/rounds/${round}/boards/${board}`, { result, ...more }),
    finish: () => organiser.post(`${path}/finish`),
    round: async (round: number) => (await api.anyone.read(`${path}/rounds/${round}`)).pairings,
    /** In the order of `players`. */
    async points() {
      const rows = await standings();
      return players.map(({ id }) => rows.find(({ player }) => player.id === id)?.points);
    },
    until: (isDone) => api.anyone.readUntil(path, isDone),
  };
}
