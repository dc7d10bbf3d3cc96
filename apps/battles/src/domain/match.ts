import type {
  BattlesEvent,
  Commit,
  EventData,
  MatchStatus,
  MatchTerms,
  Pair,
  Result,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

type Ending = Pick<EventData<'MatchEnded'>, 'result' | 'abortReason' | 'rewards' | 'logHash' | 'endedAt'>;

/** What a commit keeps beside its events: too large to publish, or not for everyone's eyes. */
export interface Attachment {
  loadouts?: Pair<unknown>;
  log?: { type: string; side: 1 | 2 }[];
  data?: Record<string, unknown>;
  privateData?: Record<string, unknown>;
  externalId?: string;
  /** Why the operator made a correction. */
  reason?: string;
  /** How many matches one request voided, over all of its commits. */
  voided?: number;
}

export interface Match {
  terms: MatchTerms;
  /** How a match that waits for its result may be ended. */
  rules: Pick<EventData<'MatchOpened'>, 'draws' | 'results'> | null;
  reports: Pair<Result | null>;
  /** When the first report stands or falls, if nobody answers it. */
  confirmBy: string | null;
  /** How it first ended. Corrections never change this. */
  ending: Ending | null;
  corrections: { result: Result | null; at: string; position: number }[];
  annotations: number;
  /** The commits whose attachments hold the match's loadouts and log, and its latest data of each kind. */
  attachedAt: { start: number; data: number; privateData: number };
}

/** Null until the match is opened or recorded. */
export const matchStream: Stream<Match | null, BattlesEvent> = {
  name: 'match',
  shape: 1,
  idsOf: ({ type, data }) =>
    type === 'SeasonDefined' ? [] : type === 'MatchesCorrected' ? data.matchIds : [data.matchId],
  initial: () => null,
  evolve,
};

/** The result that counts now: null while playing, and for a match that is aborted or voided. */
export function resultOf({ ending, corrections }: Match): Result | null {
  return (corrections.at(-1) ?? ending)?.result ?? null;
}

export function statusOf(match: Match): MatchStatus {
  if (!match.ending) return 'playing';
  if (resultOf(match) !== null) return 'ended';
  return match.corrections.length > 0 ? 'voided' : 'aborted';
}

/** The terms alone, out of an event that holds more. */
export function termsOf(source: MatchTerms): MatchTerms {
  const { matchId, game, rulesVersion, resolved, startedBy, ranked, unrankedReason } = source;
  const { seed, seedAlgorithm, startedAt, expiresAt } = source;
  const side = (index: 0 | 1) => ({
    playerId: source.sides[index].playerId,
    profileId: source.sides[index].profileId,
  });
  const sides: MatchTerms['sides'] = [side(0), side(1)];
  return {
    matchId,
    game,
    rulesVersion,
    resolved,
    sides,
    startedBy,
    ranked,
    unrankedReason,
    seed,
    seedAlgorithm,
    startedAt,
    expiresAt,
  };
}

function evolve(
  match: Match | null,
  { type, data }: BattlesEvent,
  { position, at }: Pick<Commit, 'position' | 'at'>,
): Match | null {
  if (type === 'MatchOpened')
    return { ...begun(data, position), rules: { draws: data.draws, results: data.results } };
  if (type === 'MatchEnded') {
    const { result, abortReason, rewards, logHash, endedAt } = data;
    return {
      ...(match ?? begun(data, position)),
      ending: { result, abortReason, rewards, logHash, endedAt },
    };
  }
  if (!match || type === 'SeasonDefined') return match;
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
    case 'MatchesCorrected':
      return { ...match, corrections: [...match.corrections, { result: data.result, at, position }] };
  }
}

function begun(terms: MatchTerms, position: number): Match {
  return {
    terms: termsOf(terms),
    rules: null,
    reports: [null, null],
    confirmBy: null,
    ending: null,
    corrections: [],
    annotations: 0,
    attachedAt: { start: position, data: position, privateData: position },
  };
}
