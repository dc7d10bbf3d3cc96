import {
  type AbortReason,
  type BattlesEvent,
  type Commit,
  type EventData,
  type MatchRecord,
  type MatchStatus,
  type MatchTerms,
  type Pair,
  type Result,
  termsOf,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

type Ending = Pick<
  EventData<'MatchEnded'>,
  'result' | 'abortReason' | 'endReason' | 'rewards' | 'logHash' | 'endedAt' | 'recorded'
>;

/** What a commit keeps beside its events: too large to publish, or not for everyone's eyes. */
export interface Attachment {
  loadouts?: Pair<unknown>;
  log?: MatchRecord['log'];
  data?: Record<string, unknown>;
  privateData?: Record<string, unknown>;
  externalId?: string;
  /** Why the operator made a correction. */
  reason?: string;
  /** How many matches one request voided or restored, over all of its commits. */
  voided?: number;
}

export interface Correction extends Pick<EventData<'MatchesCorrected'>, 'result' | 'voidId' | 'mergeId'> {
  at: string;
  position: number;
  /** The commit whose attachment holds its reason. */
  reasonAt: number;
  /** Only on an edit, which leaves the result as it was. */
  previous?: { playerIds: string[]; playedAt: string };
}

export interface Match {
  terms: MatchTerms;
  /** How a match that waits for its result may be ended. */
  rules: Pick<EventData<'MatchOpened'>, 'draws' | 'results'> | null;
  reports: Pair<Result | null>;
  /** When the first report stands or falls, if nobody answers it. */
  confirmBy: string | null;
  /** How it first ended. Only an edit changes this, and only its date. */
  ending: Ending | null;
  corrections: Correction[];
  /** The concession that settled its dispute, which is also its first correction. */
  settlement: Pick<EventData<'DisputeSettled'>, 'concededBy' | 'rewards'> | null;
  annotations: number;
  /** The commits whose attachments hold the match's loadouts and log, and its latest data of each kind. */
  attachedAt: { start: number; data: number; privateData: number };
}

/** Null until the match is opened or recorded. */
export const matchStream: Stream<Match | null, BattlesEvent> = {
  name: 'match',
  shape: 3,
  idsOf: ({ data }) => ('matchIds' in data ? data.matchIds : 'matchId' in data ? [data.matchId] : []),
  initial: () => null,
  evolve,
};

/** The result that counts now: null while playing, and for a match that is aborted or voided. */
export function resultOf({ ending, corrections }: Match): Result | null {
  return (corrections.at(-1) ?? ending)?.result ?? null;
}

export function playerIdsOf({ terms: { sides } }: Match): Pair<string | null> {
  return [sides[0].playerId, sides[1].playerId];
}

/** The corrections that gave it a result or voided it, without the edits. */
export function verdictsOf({ corrections }: Match): Correction[] {
  return corrections.filter(({ previous }) => !previous);
}

export function statusOf(match: Match): MatchStatus {
  if (!match.ending) return 'playing';
  if (resultOf(match) !== null) return 'ended';
  return match.corrections.length > 0 ? 'voided' : 'aborted';
}

function evolve(
  match: Match | null,
  { type, data }: BattlesEvent,
  { position, at }: Pick<Commit, 'position' | 'at'>,
): Match | null {
  if (type === 'MatchOpened')
    return { ...begun(data, position), rules: { draws: data.draws, results: data.results } };
  if (type === 'MatchEnded') {
    const { result, abortReason, endReason, rewards, logHash, endedAt, recorded } = data;
    return {
      ...(match ?? begun(data, position)),
      ending: { result, abortReason, ...(endReason && { endReason }), rewards, logHash, endedAt, recorded },
    };
  }
  if (!match) return match;
  const made = { at, position, reasonAt: position };
  switch (type) {
    case 'ResultReported': {
      const [first, second] = match.reports;
      return {
        ...match,
        reports: data.side === 1 ? [data.result, second] : [first, data.result],
        confirmBy: data.confirmBy,
      };
    }
    case 'MatchAnnotated': {
      const attachedAt = { ...match.attachedAt };
      for (const field of data.fields) attachedAt[field] = position;
      return { ...match, attachedAt, annotations: match.annotations + 1 };
    }
    case 'MatchesCorrected': {
      const { result, voidId, mergeId } = data;
      const correction = { ...made, result, ...(voidId && { voidId }), ...(mergeId && { mergeId }) };
      return { ...match, corrections: [...match.corrections, correction] };
    }
    case 'MatchEdited':
      return edited(match, data, made);
    case 'ReasonCorrected': {
      const reworded = (correction: Correction) =>
        data.positions.includes(correction.position) ? { ...correction, reasonAt: position } : correction;
      return { ...match, corrections: match.corrections.map(reworded) };
    }
    case 'DisputeSettled':
      return { ...match, settlement: { concededBy: data.concededBy, rewards: data.rewards } };
    default:
      return match;
  }
}

function edited(
  match: Match,
  { playerIds, playedAt, unrankedReason }: EventData<'MatchEdited'>,
  made: Pick<Correction, 'at' | 'position' | 'reasonAt'>,
): Match {
  const { terms, ending, corrections } = match;
  const previous = { playerIds: playerIdsOf(match).filter((id) => id !== null), playedAt: terms.startedAt };
  const sideOf = (index: 0 | 1) => ({ playerId: playerIds[index], profileId: null });
  return {
    ...match,
    terms: {
      ...terms,
      sides: [sideOf(0), sideOf(1)],
      startedAt: playedAt,
      ranked: unrankedReason === null,
      unrankedReason,
    },
    ending: ending && { ...ending, endedAt: playedAt },
    corrections: [...corrections, { ...made, result: resultOf(match), previous }],
  };
}

function begun(terms: MatchTerms, position: number): Match {
  return {
    terms: termsOf(terms),
    rules: null,
    reports: [null, null],
    confirmBy: null,
    ending: null,
    corrections: [],
    settlement: null,
    annotations: 0,
    attachedAt: { start: position, data: position, privateData: position },
  };
}

type Details = Partial<
  Pick<EventData<'MatchEnded'>, 'rewards' | 'logHash' | 'recorded' | 'endReason' | 'absent'>
>;

export function ended(
  terms: MatchTerms,
  result: Result,
  endedAtMs: number,
  details: Details = {},
): BattlesEvent {
  return { type: 'MatchEnded', data: { ...endingOf(terms, endedAtMs), result, ...details } };
}

export function aborted(
  terms: MatchTerms,
  abortReason: AbortReason,
  endedAtMs: number,
  details: Details = {},
): BattlesEvent {
  return { type: 'MatchEnded', data: { ...endingOf(terms, endedAtMs), abortReason, ...details } };
}

/** A match beyond the repeat limit pays nothing. One that is unranked for another reason does. */
export function pays({ unrankedReason, beyondRepeatLimit }: MatchTerms): boolean {
  return unrankedReason !== 'repeat_limit' && !beyondRepeatLimit;
}

function endingOf(terms: MatchTerms, endedAtMs: number): EventData<'MatchEnded'> {
  // Two machines' clocks can differ, but no match ends before it starts.
  const endedAt = new Date(Math.max(endedAtMs, Date.parse(terms.startedAt))).toISOString();
  return {
    ...termsOf(terms),
    recorded: false,
    result: null,
    abortReason: null,
    rewards: [],
    logHash: null,
    endedAt,
  };
}
