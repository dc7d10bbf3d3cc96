/** How a match is played. Code asks for the capability that it needs, so that a new kind only has to answer here. */
export interface MatchKind {
  name: 'reported' | 'simulated';
  /** Its players must be online, and playing keeps them so. */
  needsPresence: boolean;
  /** It lasts, so its players are seen to be playing, and leave the queue for it. */
  holdsSeat: boolean;
  /** Duelog can run it again from its seed. */
  hasReplay: boolean;
  /** Players, the referee or the operator give its result. */
  takesReports: boolean;
}

export const MATCH_KINDS: Record<MatchKind['name'], MatchKind> = {
  /** Played elsewhere. */
  reported: { name: 'reported', needsPresence: true, holdsSeat: true, hasReplay: false, takesReports: true },
  /** Fought at once, from a seed. */
  simulated: {
    name: 'simulated',
    needsPresence: false,
    holdsSeat: false,
    hasReplay: true,
    takesReports: false,
  },
};

export function kindOfGame({ kind }: { kind: MatchKind['name'] }): MatchKind {
  return MATCH_KINDS[kind];
}

/** Of a match or a game, as events and the API show it. */
export function kindOf({ resolved }: { resolved: boolean }): MatchKind {
  return resolved ? MATCH_KINDS.simulated : MATCH_KINDS.reported;
}

/** How events and the API say which kind it is. */
export function kindFields({ name }: MatchKind): { resolved: boolean } {
  return { resolved: name === 'simulated' };
}
