import { randomUUID } from 'node:crypto';
import type { Duelog, Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts';
import { CommandError } from '../failure.js';
import { remark } from '../terminal/output.js';
import { ProgressBar } from '../terminal/progress-bar.js';
import { madeUpResult, pairsOf } from './chance.js';
import { outfit, unlessRefused } from './outfits.js';
import { logInSparringPlayers, type SparringPlayer } from './sparring-players.js';
import { leaveTableOpen, playAtTables } from './tables.js';
import { holdTournaments } from './tournaments.js';

const BATTLE_ROUNDS = 5;
const REPORTED_ROUNDS = 14;
const ROUND_SPACING_MS = 86_400_000;

/** Has the sparring players play every game on offer. Run again, it has the same players play some more. */
export async function runDemo(operator: Duelog, url: string) {
  const games: Game[] = [];
  for await (const game of operator.each('listGames')) games.push(game);
  const players = await logInSparringPlayers(operator, url);
  const bar = new ProgressBar('Playing');
  const matches: Record<string, number> = {};
  let liveMatchId, tournaments;
  try {
    if (players.length < 2)
      throw new CommandError(
        'Too few sparring players are left: the others were banned, renamed or deleted.',
      );
    await Promise.all(players.map(leaveEarlierTable));
    for (const [index, game] of games.entries()) {
      bar.update(index, games.length);
      matches[game.id] = await (kindOf(game).takesReports
        ? report(game, players, operator)
        : play(game, games, players));
    }
    tournaments = await holdTournaments(operator, games, players);
    liveMatchId = await leaveTableOpen(games, players);
  } finally {
    bar.clear();
    await Promise.allSettled(players.map(({ client }) => client.logOut()));
  }
  for (const { id } of games.filter(({ id }) => matches[id] === 0))
    remark(`The sparring players could not work out how to enter ${id}.`);
  return {
    players: players.map(({ id, nickname }) => ({ id, nickname })),
    matches,
    tournaments,
    liveMatchId,
  };
}

async function leaveEarlierTable({ client }: SparringPlayer): Promise<void> {
  const { currentMatchId: id } = await client.getMe();
  if (id) await unlessRefused(client.resign({ id }));
}

async function play(game: Game, games: Game[], players: SparringPlayer[]): Promise<number> {
  const profileGame = games.find(({ id }) => id === game.profileGame);
  if (profileGame) await Promise.all(players.map((player) => outfit(player, profileGame)));
  return kindOf(game).hasTable ? playAtTables(game, players) : fight(game, players);
}

async function fight(game: Game, players: SparringPlayer[]): Promise<number> {
  let fought = 0;
  const start = async ({ client }: SparringPlayer, against: { opponent: string } | { bot: true }) => {
    if (await unlessRefused(client.startMatch({ game: game.id, ...against }))) fought++;
  };
  if (game.hasBot) await Promise.all(players.map((player) => start(player, { bot: true })));
  for (let round = 0; round < BATTLE_ROUNDS; round++)
    await Promise.all(pairsOf(players).map(([first, second]) => start(first, { opponent: second.id })));
  return fought;
}

/** A round a day for the past two weeks, so that charts have a line to draw. */
async function report(game: Game, players: SparringPlayer[], operator: Duelog): Promise<number> {
  const results = Array.from({ length: REPORTED_ROUNDS }).flatMap((_, round) =>
    pairsOf(players).map(([first, second]) => ({
      game: game.id,
      players: [first.id, second.id] as [string, string],
      result: madeUpResult(game, first, second),
      playedAt: new Date(Date.now() - (REPORTED_ROUNDS - round) * ROUND_SPACING_MS).toISOString(),
      externalId: `demo/${randomUUID()}`,
    })),
  );
  return (await operator.recordResults({ results })).items.length;
}
