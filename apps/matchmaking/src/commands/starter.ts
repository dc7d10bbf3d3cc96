import { randomBytes } from 'node:crypto';
import {
  type AsOf,
  type EventData,
  findEvent,
  type Heads,
  isRefusal,
  kindOfGame,
  type MatchmakingEvent,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { Consumer, RememberedRows, Views } from '@duelog/event-log';
import {
  type Decide,
  type DecisionContext,
  EventStore,
  type Origin,
  type Outcome,
} from '@duelog/event-store';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { recentStarts, rivalryId, rivalryStream } from '../domain/rivalry.js';
import { type Seat, seatStream } from '../domain/seat.js';
import { type Bot, type Entrant, isEntrant, type Start, startMatch } from '../domain/start-match.js';
import { kitId, kitsView, presenceView } from '../views/roster.view.js';
import { clockAt } from './clock-at.js';

/** How long a command waits for a seat that a simulated battle has taken. */
export const BRIEF_SEAT_WAIT_MS = 2_500;
const MAX_REMEMBERED_PRESENCES = 50_000;
/** A loadout may have 64 KiB. */
const MAX_REMEMBERED_KITS = 2_000;

/** 128 bits from the system's secure generator. */
function newSeed(): string {
  return randomBytes(16).toString('hex');
}

/** The steps that every way of starting a match shares. */
@Injectable()
export class Starter {
  private readonly presences;
  private readonly kits;

  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly runtime: Runtime,
    views: Views,
    consumer: Consumer,
  ) {
    this.presences = new RememberedRows(views, consumer, presenceView, MAX_REMEMBERED_PRESENCES);
    this.kits = new RememberedRows(views, consumer, kitsView, MAX_REMEMBERED_KITS);
  }

  /** What a decider must know of a player: their seat from our log, and the rest from accounts'. */
  entrant(
    context: DecisionContext<MatchmakingEvent>,
    playerId: string,
    game: InstalledGame,
  ): Promise<Entrant> {
    return this.entrantAt(context.load(seatStream, playerId), playerId, game);
  }

  /** Like `entrant`, but it leaves out presence where the game does not ask for it, and so saves a query. */
  entrantForMatch(
    context: DecisionContext<MatchmakingEvent>,
    playerId: string,
    game: InstalledGame,
    asOf?: Heads,
  ): Promise<Entrant> {
    return this.entrantAt(context.load(seatStream, playerId), playerId, game, {
      presence: kindOfGame(game).needsPresence,
      asOf,
    });
  }

  async entrantAt(
    loading: Promise<Seat>,
    playerId: string,
    game: InstalledGame,
    wanted: AsOf & { presence: boolean } = { presence: true },
  ): Promise<Entrant> {
    const [seat, presence, kit] = await Promise.all([
      loading,
      wanted.presence ? this.presences.find(playerId, wanted.asOf) : undefined,
      game.profileGame === undefined
        ? undefined
        : this.kits.find(kitId(game.profileGame, playerId), wanted.asOf),
    ]);
    return {
      seat,
      online: presence?.online ?? false,
      accountsPosition: presence?.position ?? 0,
      kit: kit ? { profileId: kit.profileId, loadout: JSON.parse(kit.loadout), level: kit.level } : null,
    };
  }

  async decide(
    context: DecisionContext<MatchmakingEvent>,
    {
      isGrouped,
      ...start
    }: Pick<Start, 'game' | 'pool' | 'startedBy' | 'sides' | 'challengeId' | 'tournament'> & {
      isGrouped?: boolean;
    },
  ) {
    const { nowMs } = context;
    const { DUELOG_MATCH_SECONDS: matchSeconds, DUELOG_REPEAT_LIMIT: limit } = this.runtime.settings;
    const [first, second] = start.sides;
    let repeats: Start['repeats'];
    // Two who share a group of their own have chosen each other, as surely as by a challenge.
    const wasChosen = isGrouped || ['player', 'challenge', 'invitation'].includes(start.startedBy);
    if (limit !== 'off' && isEntrant(second) && wasChosen) {
      const id = rivalryId([first.seat.playerId, second.seat.playerId]);
      const rivalry = await context.load(rivalryStream, id);
      repeats = { count: recentStarts(rivalry, nowMs).length, limit };
    }
    const clock = clockAt(nowMs, this.runtime.settings);
    return startMatch({ ...start, ...clock, matchId: uuid(), seed: newSeed(), matchSeconds, repeats });
  }

  /** The bot has a seed of its own, so its loadout says nothing about the match's. */
  async drawBot(game: InstalledGame): Promise<Bot | Refusal> {
    return game.hasBot
      ? { loadout: await game.run('botLoadout', { seed: newSeed() }) }
      : refuse('no_opponent', `${game.name} has no bot. Name an opponent, or ask for a random one.`);
  }

  async start(
    origin: Origin,
    decide: Decide<MatchmakingEvent>,
  ): Promise<EventData<'MatchStarted'> | Refusal> {
    const outcome = await this.executeWhenFree(origin, decide);
    return isRefusal(outcome) ? outcome : findEvent(outcome.events, 'MatchStarted')!;
  }

  /** Decides again after each new commit, for as long as the only obstacle is a battle being simulated. */
  async executeWhenFree(
    origin: Origin,
    decide: Decide<MatchmakingEvent>,
  ): Promise<Outcome<MatchmakingEvent> | Refusal> {
    const { head } = this.store.log;
    for (const deadlineMs = Date.now() + BRIEF_SEAT_WAIT_MS; ;) {
      const seen = head.position;
      const outcome = await this.store.execute(origin, decide);
      if (!isRefusal(outcome) || !('briefly' in outcome)) return outcome;
      const { briefly, ...refusal } = outcome;
      if (!briefly || Date.now() >= deadlineMs) return refusal;
      await head.reaches(seen + 1, deadlineMs - Date.now());
    }
  }
}
