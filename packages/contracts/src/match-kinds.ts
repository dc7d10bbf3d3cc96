/** How a match is played. Code asks for the capability that it needs, so that a new kind only has to answer here. */
export interface MatchKind {
  name: 'reported' | 'simulated' | 'hosted';
  /** Its players must be online, and playing keeps them so. */
  needsPresence: boolean;
  /** It lasts, so its players are seen to be playing, and leave the queue for it. */
  holdsSeat: boolean;
  /** Duelog can run it again from its seed. */
  hasReplay: boolean;
  /** Players, the referee or the operator give its result. */
  takesReports: boolean;
  /** Its moves are made here. The table decides how it ends, and keeps its secrets until then. */
  hasTable: boolean;
}

export const MATCH_KINDS: Record<MatchKind['name'], MatchKind> = {
  /** Played elsewhere. */
  reported: {
    name: 'reported',
    needsPresence: true,
    holdsSeat: true,
    hasReplay: false,
    takesReports: true,
    hasTable: false,
  },
  /** Fought at once, from a seed. */
  simulated: {
    name: 'simulated',
    needsPresence: false,
    holdsSeat: false,
    hasReplay: true,
    takesReports: false,
    hasTable: false,
  },
  /** Played here, move by move. */
  hosted: {
    name: 'hosted',
    needsPresence: true,
    holdsSeat: true,
    hasReplay: true,
    takesReports: false,
    hasTable: true,
  },
};

/** Of a match or a game. The events of release 0.1.0 have no `kind`. */
export function kindOf({ kind, resolved }: { kind?: MatchKind['name']; resolved?: boolean }): MatchKind {
  return MATCH_KINDS[kind ?? (resolved ? 'simulated' : 'reported')];
}

/** How events and the API say which kind it is. */
export function kindFields({ name }: MatchKind) {
  return { kind: name, resolved: name === 'simulated' };
}

export function kindOfGame({ kind }: { kind: MatchKind['name'] }): MatchKind {
  return MATCH_KINDS[kind];
}

/** Whether both players asked for the match, so that neither can shrug it off. */
export function bothChose(startedBy: string): boolean {
  return ['queue', 'challenge', 'invitation', 'tournament'].includes(startedBy);
}
