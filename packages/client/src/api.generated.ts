// Written by `npm run generate:client` from the OpenAPI document. Do not edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    /** @description A Player, without the score if ranking did not answer */
    PlayerSoFar: {
      id: string;
      nickname: string;
      /** @description The score on the overall board */
      score?: number;
      online: boolean;
      playing: boolean;
      /** @description Has neither a password nor a linked account yet */
      guest: boolean;
      /** Format: date-time */
      createdAt: string;
      /** @description If you asked for a name or id that was merged into this player: that id */
      formerId?: string;
    };
    Player: {
      id: string;
      nickname: string;
      /** @description The score on the overall board */
      score: number;
      online: boolean;
      playing: boolean;
      /** @description Has neither a password nor a linked account yet */
      guest: boolean;
      /** Format: date-time */
      createdAt: string;
      /** @description If you asked for a name or id that was merged into this player: that id */
      formerId?: string;
    };
    /** @description An RFC 9457 problem */
    Problem: {
      type: string;
      title: string;
      status: number;
      /** @description Stable: branch on this */
      code: string;
      /** @description What went wrong and what to do about it */
      detail: string;
      errors?: {
        path: string;
        message: string;
      }[];
      /**
       * @description With unauthenticated: why the login ended, if that is known. Open: later releases may add values
       * @enum {string}
       */
      logoutReason?: 'logout' | 'password' | 'token_reused' | 'expired' | 'too_many' | 'banned' | 'deleted';
    };
    /** @description In characters, as a person counts them */
    PasswordRule: {
      minLength: number;
      maxLength: number;
    };
    Me: {
      id: string;
      nickname: string;
      /** @description The score on the overall board */
      score: number;
      online: boolean;
      playing: boolean;
      /** @description Has neither a password nor a linked account yet */
      guest: boolean;
      /** Format: date-time */
      createdAt: string;
      /** @description If you asked for a name or id that was merged into this player: that id */
      formerId?: string;
      /** @example 58.17 */
      balance: string;
      currentMatchId: string | null;
      directMatches: boolean;
      hasPassword: boolean;
    };
    LedgerEntry: {
      /** @example 58.17 */
      amount: string;
      /** @example 58.17 */
      balanceAfter: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      reason: 'starting_grant' | 'purchase' | 'refund' | 'reward' | 'adjustment' | 'prize';
      game: string | null;
      matchId: string | null;
      /** @description For a prize */
      tournamentId?: string;
      /** @description The operator's reason for an adjustment */
      note: string | null;
      /** Format: date-time */
      at: string;
    };
    /** @description All that Duelog holds about a player */
    Export: {
      /** Format: date-time */
      exportedAt: string;
      account: components['schemas']['Me'];
      identities: components['schemas']['Identity'][];
      /** @description By game */
      profiles: {
        [key: string]: components['schemas']['Profile'] | null;
      };
      standings: components['schemas']['BoardStanding'][];
      ticket: components['schemas']['Ticket'] | null;
      challenges: components['schemas']['Challenge'][];
      ledger: components['schemas']['LedgerEntry'][];
      history: components['schemas']['History'][];
      /** @description Without their logs */
      matches: components['schemas']['Match'][];
    };
    Identity: {
      provider: string;
      subject: string;
      /** Format: date-time */
      linkedAt: string;
    };
    /** @description What a player owns in a game, as the game presents it */
    Profile: {
      [key: string]: unknown;
    };
    BoardStanding: {
      rank: number;
      player: components['schemas']['Ref'];
      score: number;
      wins: number;
      losses: number;
      draws: number;
      rating?: number;
      deviation?: number;
      provisional?: boolean;
      /** @description When the latest match that counts here ended */
      lastPlayedAt: string | null;
      board: string;
    };
    Ref: {
      id: string;
      /** @description Null once the player is deleted */
      nickname: string | null;
    };
    Ticket: {
      id: string;
      game: string;
      pool: string | null;
      group: string | null;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'waiting' | 'matched' | 'cancelled' | 'expired';
      matchId: string | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      expiresAt: string;
    };
    Challenge: {
      id: string;
      game: string;
      pool: string | null;
      challenger: components['schemas']['Ref'];
      opponent: components['schemas']['Ref'];
      /** @description The match that it offers to play again, with sides swapped */
      rematchOf: string | null;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'expired';
      /** @description The match that it started */
      matchId: string | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      expiresAt: string;
    };
    History: {
      matchId: string;
      game: string;
      opponent: components['schemas']['Ref'];
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      outcome: 'win' | 'loss' | 'draw' | 'aborted' | 'voided';
      ranked: boolean;
      scoreChange: number;
      /** @description The score on the overall board */
      scoreAfter: number;
      ratingBefore?: number;
      ratingAfter?: number;
      /** Format: date-time */
      endedAt: string;
    };
    Match: {
      id: string;
      game: string;
      rulesVersion: number;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      kind: 'reported' | 'simulated' | 'hosted';
      /** @description Null if the game has no pools */
      pool: string | null;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'playing' | 'ended' | 'aborted' | 'voided';
      abortReason:
        | (
            | 'referee'
            | 'declined'
            | 'disputed'
            | 'unconfirmed'
            | 'timeout'
            | 'player_banned'
            | 'player_deleted'
            | 'game_unknown'
            | 'game_failed'
            | 'no_first_move'
          )
        | null;
      /** @description How a hosted match came to its result */
      endReason: ('rules' | 'resignation' | 'agreement' | 'time') | null;
      ranked: boolean;
      unrankedReason: ('bot' | 'repeat_limit' | 'pool' | 'guest' | 'aborted' | 'voided') | null;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      startedBy: 'player' | 'challenge' | 'queue' | 'referee' | 'invitation' | 'tournament';
      /** @description True for a result that was recorded after the fact */
      recorded: boolean;
      /** @description Only for a game of a tournament */
      tournament?: components['schemas']['TournamentGame'];
      sides: components['schemas']['MatchSide'][];
      result: (0 | 1 | 2) | null;
      /** @description The result that a voided or corrected match first had. Null for any other match */
      originalResult: (0 | 1 | 2) | null;
      winner: components['schemas']['Ref'] | null;
      rewards: components['schemas']['Reward'][];
      /** @description Null until the match has ended */
      seed: string | null;
      /** @description SHA-256 of the seed's text, in hexadecimal */
      seedHash: string | null;
      /** @description Left out of lists and of pushed corrections */
      log?: components['schemas']['LogEntry'][];
      data: {
        [key: string]: unknown;
      } | null;
      /** @description Only for the match's players and the keys */
      privateData?: {
        [key: string]: unknown;
      } | null;
      externalId: string | null;
      corrections: components['schemas']['Correction'][];
      /** Format: date-time */
      startedAt: string;
      expiresAt: string | null;
      /** @description While a lone report waits: when it stands or falls, unless answered */
      confirmBy: string | null;
      endedAt: string | null;
      /** @description While a dispute is unsettled: until when either player can concede */
      settleBy: string | null;
    };
    TournamentGame: {
      id: string;
      round: number;
      board: number;
      leg: number;
    };
    MatchSide: {
      player: components['schemas']['Ref'];
      bot: boolean;
      loadout: unknown;
      report: (0 | 1 | 2) | null;
    };
    Reward: {
      /** @enum {integer} */
      side: 1 | 2;
      item?: {
        kind: string;
        rarity: string;
      };
      level?: number;
      data?: {
        [key: string]: unknown;
      };
      /** @example 58.17 */
      coins?: string;
    };
    LogEntry: {
      type: string;
      /** @enum {integer} */
      side: 1 | 2;
      /** @description A sentence for people */
      text: string;
    } & {
      [key: string]: unknown;
    };
    Correction: {
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      type: 'void' | 'result' | 'edit';
      result: (0 | 1 | 2) | null;
      reason: string;
      /** Format: date-time */
      at: string;
      /**
       * @description The side that settled a dispute. Absent if the operator made it
       * @enum {integer}
       */
      concededBy?: 1 | 2;
      /** @description The void that this belongs to, or undoes */
      voidId?: string;
      /** @description What an edit replaced */
      previous?: {
        playerIds: string[];
        /** Format: date-time */
        playedAt: string;
      };
    };
    Session: {
      accessToken: string;
      refreshToken: string;
      /** @description The access token's life, in seconds */
      expiresIn: number;
      player: components['schemas']['Player'];
    };
    VerifiedToken: {
      player: components['schemas']['PlayerSoFar'];
      currentMatchId: string | null;
      /** Format: date-time */
      expiresAt: string;
    };
    SignInOptions: {
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      guests: 'casual' | 'ranked' | 'off';
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      registration: 'open' | 'closed';
      /** @description The OpenID Connect providers */
      providers: {
        name: string;
        label: string;
      }[];
    };
    OidcFlow: {
      url: string;
      /** @description Good for ten minutes */
      flow: string;
    };
    Verification: {
      verified: boolean;
      matchId: string;
      game: string;
      rulesVersion: number;
      seed: string;
      logHash: string;
      /** @description What the re-run found wrong; empty when verified */
      differences: string[];
    };
    RecordedBatch: {
      /** @description One for each result, in order. In a dry run, a new result has no matchId */
      items: {
        matchId: string | null;
        existed: boolean;
      }[];
      /** @description For each game in the batch, when its latest ranked match had ended before this batch */
      latestRatedAt: {
        [key: string]: string | null;
      };
      /** @description With 202, for results that name their date: the boards show them once this rebuild is done */
      rebuildId?: string;
    };
    Table: {
      matchId: string;
      /** @description Rises by one with every change, so of two copies the higher is the newer */
      version: number;
      /** @description How many turns have been completed */
      turn: number;
      /** @description Whose view this is. Null for a spectator */
      side: (1 | 2) | null;
      /** @description The sides that have yet to move in this turn */
      toMove: (1 | 2)[];
      /** @description What the game lets this side see */
      view: unknown;
      /** @description If the game lists them, and this side is to move */
      legalMoves?: unknown[];
      /** @description Milliseconds left. Those in toMove are running */
      clocks: number[] | null;
      /** @description How long until the match ends, if nobody moves */
      expiresInMs: number | null;
      /** @description The side whose offer stands */
      drawOffer: (1 | 2) | null;
      result: (0 | 1 | 2) | null;
      endReason: ('rules' | 'resignation' | 'agreement' | 'time') | null;
      abortReason:
        | (
            | 'referee'
            | 'declined'
            | 'disputed'
            | 'unconfirmed'
            | 'timeout'
            | 'player_banned'
            | 'player_deleted'
            | 'game_unknown'
            | 'game_failed'
            | 'no_first_move'
          )
        | null;
    };
    PlayedMove: {
      turn: number;
      /** @enum {integer} */
      side: 1 | 2;
      move: unknown;
      /** Format: date-time */
      at: string;
      /** @description What the side's clock showed after the move */
      clockMs: number | null;
    };
    /** @description The data of each event in a spectator's stream, by its name */
    TableEvents: {
      table: components['schemas']['Table'];
    };
    Invitation: {
      /** @description Whoever has it can accept */
      code: string;
      /** @description The web client's page for it */
      url: string;
      game: string;
      pool: string | null;
      maker: components['schemas']['Ref'];
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'open' | 'accepted' | 'withdrawn' | 'expired';
      /** @description The match that it started */
      matchId: string | null;
      /** Format: date-time */
      expiresAt: string;
    };
    Leaderboard: {
      items: components['schemas']['Standing'][];
      /** @description Null on the last page */
      nextCursor: string | null;
      /** @description How many players the board holds */
      total: number;
    };
    Standing: {
      rank: number;
      player: components['schemas']['Ref'];
      score: number;
      wins: number;
      losses: number;
      draws: number;
      rating?: number;
      deviation?: number;
      provisional?: boolean;
      /** @description When the latest match that counts here ended */
      lastPlayedAt: string | null;
    };
    Season: {
      id: string;
      /** Format: date-time */
      from: string;
      /** Format: date-time */
      to: string;
    };
    Tournament: {
      id: string;
      name: string;
      game: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      format: 'swiss' | 'round-robin' | 'knockout';
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      play: 'online' | 'recorded';
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'open' | 'running' | 'finished' | 'cancelled';
      /** @description The last round that was paired, or 0 */
      round: number;
      /** @description Null while it still depends on who enters */
      rounds: number | null;
      cycles: number;
      bestOf: number;
      thirdPlace: boolean;
      pool: string | null;
      startsAt: string | null;
      tieBreaks: ('buchholzCut1' | 'buchholz' | 'sonnebornBerger' | 'directEncounter' | 'wins')[];
      prizes: string[];
      /** @description Those who have withdrawn since the start included */
      entrants: number;
      /** Format: date-time */
      createdAt: string;
      endedAt: string | null;
    };
    Round: {
      round: number;
      pairings: components['schemas']['Pairing'][];
      halfPointByes: components['schemas']['Ref'][];
    };
    Pairing: {
      board: number;
      /** @description The second is null for a bye */
      players: (components['schemas']['Ref'] | null)[];
      /**
       * @description Undecided: its match was disputed or aborted, and waits for the organiser. Open: later releases may add values
       * @enum {string}
       */
      status: 'waiting' | 'playing' | 'undecided' | 'done';
      /** @description The last of matchIds */
      matchId: string | null;
      matchIds: string[];
      /** @description Null until it is done, and if its match was voided */
      result: (0 | 1 | 2) | null;
      /** @description With the result 0, neither player scores */
      forfeit: boolean;
      /** @description Each result is by the order of `players`, though a knock-out swaps sides in even legs */
      games: {
        leg: number;
        matchId: string;
        result: (0 | 1 | 2) | null;
      }[];
      /** @description While it is undecided: when both players forfeit */
      decideBy: string | null;
    };
    Placing: {
      /** @description Players whom no tie-break parts share one */
      rank: number;
      player: components['schemas']['Ref'];
      points: number;
      tieBreaks: components['schemas']['TieBreaks'];
      seed: number;
      /** @description As it was when the player entered */
      rating: number;
      withdrawn: boolean;
      /** @description The rounds that the player asked to sit out */
      byes: number[];
      /** @description What the finish awarded */
      prize: string | null;
      /** @description With cards=true: the rounds, for a crosstable */
      card?: components['schemas']['CardLine'][];
    };
    TieBreaks: {
      buchholzCut1: number;
      buchholz: number;
      sonnebornBerger: number;
      directEncounter: number;
      wins: number;
    };
    CardLine: {
      round: number;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      kind: 'played' | 'forfeit' | 'bye' | 'half_point_bye' | 'absent' | 'void' | 'pending';
      opponentId: string | null;
      side: (1 | 2) | null;
      points: number;
    };
    /** @description The data of each event in a player's stream, by its name */
    PlayerEvents: {
      'match.started': components['schemas']['Match'];
      'match.updated': components['schemas']['Match'];
      'match.ended': components['schemas']['Match'];
      state: components['schemas']['PlayerState'];
      table: components['schemas']['Table'];
      'ticket.opened': components['schemas']['Ticket'];
      'ticket.matched': components['schemas']['ClosedTicket'];
      'ticket.cancelled': components['schemas']['ClosedTicket'];
      'ticket.expired': components['schemas']['ClosedTicket'];
      'challenge.sent': components['schemas']['Challenge'];
      'challenge.received': components['schemas']['Challenge'];
      'challenge.closed': components['schemas']['ClosedChallenge'];
      'tournament.round': components['schemas']['RoundNotice'];
      'tournament.finished': components['schemas']['Tournament'];
      'tournament.cancelled': components['schemas']['Tournament'];
    };
    PlayerState: {
      currentMatchId: string | null;
      /** @description The latest ticket, whatever became of it */
      ticket: components['schemas']['Ticket'] | null;
      challenges: components['schemas']['Challenge'][];
    };
    ClosedTicket: {
      id: string;
      game: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'waiting' | 'matched' | 'cancelled' | 'expired';
      matchId: string | null;
    };
    ClosedChallenge: {
      id: string;
      game: string;
      challenger: components['schemas']['Ref'];
      opponent: components['schemas']['Ref'];
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'expired';
      /** @description The match that it started */
      matchId: string | null;
    };
    RoundNotice: {
      round: number;
      tournament: components['schemas']['Tournament'];
      /** @description Null if you sit it out */
      pairing: components['schemas']['Pairing'] | null;
    };
    /** @description The data of each event in the referee's feed, by its name */
    FeedEvents: {
      'match.started': components['schemas']['Match'];
      'match.updated': components['schemas']['Match'];
      'match.ended': components['schemas']['Match'];
    };
    Game: {
      id: string;
      name: string;
      rulesVersion: number;
      /**
       * @description Played elsewhere, fought at once from a seed, or played here move by move. Open: later releases may add values
       * @enum {string}
       */
      kind: 'reported' | 'simulated' | 'hosted';
      /** @description True if the kind is simulated */
      resolved: boolean;
      /** @description The first is the default */
      pools: components['schemas']['Pool'][];
      /** @description The game whose profile a player needs for this one */
      profileGame: string | null;
      hasBot: boolean;
      draws: boolean;
      /**
       * @description Who may report a win. Open: later releases may add values
       * @enum {string}
       */
      results: 'players' | 'referee';
      /** @description False if a player can only challenge another, or join the queue */
      directMatches: boolean;
      /** @description The JSON Schema of each action's input */
      actions: {
        [key: string]: {
          [key: string]: unknown;
        };
      };
    };
    Pool: {
      id: string;
      ranked: boolean;
      /** @description Either seconds, perhaps with an increment, or perMoveSeconds */
      clock: {
        seconds?: number;
        increment?: number;
        perMoveSeconds?: number;
      } | null;
      /** @description A ticket that has waited this long gets the bot */
      botAfterSeconds: number | null;
    };
    Site: {
      name: string;
    };
    SiteSettings: {
      name: string;
      games: {
        id: string;
        name: string;
        draws: boolean;
        /**
         * @description Who may report a win. Open: later releases may add values
         * @enum {string}
         */
        results: 'players' | 'referee';
        profileGame: string | null;
        /** @description False for a game that is built in or comes from DUELOG_GAMES */
        defined: boolean;
        /** @description False if DUELOG_GAMES_ENABLED leaves it out */
        enabled: boolean;
        offered: boolean;
      }[];
    };
    Stefamon: {
      id: string;
      name: string;
      life: number;
      attack: number;
      defense: number;
      intelligence: number;
      power: number;
      speed: number;
      /** @example 58.17 */
      price: string;
    };
    Character: {
      name: string;
      email: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      side: 'jedi' | 'sith';
      saberColor: string;
      level: number;
      trainingPoints: number;
      nextTrainingPointAt: string | null;
      trainingCosts: {
        [key: string]: number;
      };
      attributes: {
        [key: string]: number;
      };
      /** @description With the equipped items */
      effectiveAttributes: {
        [key: string]: number;
      };
      attack: number;
      defense: number;
      equipment: {
        [key: string]: ('common' | 'rare' | 'ultra-rare') | null;
      };
      items: {
        /**
         * @description Open: later releases may add values
         * @enum {string}
         */
        kind: 'lightsaber' | 'force-crystal' | 'healing-crystal';
        /**
         * @description Open: later releases may add values
         * @enum {string}
         */
        rarity: 'common' | 'rare' | 'ultra-rare';
        count: number;
      }[];
    };
    Status: {
      healthy: boolean;
      services: components['schemas']['ServiceHealth'][];
      logs: {
        /**
         * @description Open: later releases may add values
         * @enum {string}
         */
        log: 'accounts' | 'matchmaking' | 'battles' | 'moves' | 'tournaments';
        /**
         * @description Open: later releases may add values
         * @enum {string}
         */
        owner: 'accounts' | 'matchmaking' | 'battles' | 'ranking' | 'tournaments';
        /** @description Null if its owner does not answer */
        head: number | null;
      }[];
      failedGames: components['schemas']['FailedGame'][];
    };
    ServiceHealth: {
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      service: 'accounts' | 'matchmaking' | 'battles' | 'ranking' | 'gateway' | 'tournaments';
      healthy: boolean;
      problems: string[];
      /** @description The last position of its own log, if it has one and answers */
      head: number | null;
      sources: {
        /**
         * @description Open: later releases may add values
         * @enum {string}
         */
        source: 'accounts' | 'matchmaking' | 'battles' | 'moves' | 'tournaments';
        /** @description The last position applied */
        position: number;
        stuck: components['schemas']['Stuck'] | null;
        /** @description Commits still to apply; null if the source does not answer */
        lag: number | null;
      }[];
    };
    /** @description The commit that a consumer cannot apply, and keeps retrying */
    Stuck: {
      position: number;
      events: string[];
      error: string;
      /** Format: date-time */
      since: string;
    };
    /** @description A game's latest failure since the process that saw it started */
    FailedGame: {
      game: string;
      /** @description What the game was asked to do */
      job: string;
      reason: string;
      /** Format: date-time */
      at: string;
    };
    Rebuild: {
      id: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      service: 'accounts' | 'matchmaking' | 'battles' | 'ranking' | 'tournaments';
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      status: 'running' | 'done' | 'failed';
      processed: number;
      total: number;
      error?: string;
    };
    Preview: {
      /** @description The 100 largest, the largest first */
      moves: components['schemas']['RatingMove'][];
      /** @description How many all-time ratings would move */
      total: number;
    };
    RatingMove: {
      player: components['schemas']['Ref'];
      game: string;
      /** @description Null for a player who is not on the game's board */
      before: number | null;
      after: number | null;
    };
    Board: {
      game: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      ratingOrder: 'recorded' | 'played';
    };
    Void: {
      id: string;
      matches: number;
      reason: string;
      /** Format: date-time */
      at: string;
      undoneAt: string | null;
    };
    Merge: {
      id: string;
      from: components['schemas']['Ref'];
      into: components['schemas']['Ref'];
      reason: string;
      /** Format: date-time */
      at: string;
    };
    Dispute: {
      matchId: string;
      game: string;
      /**
       * @description A player concedes; the operator corrects. Open: later releases may add values
       * @enum {string}
       */
      status: 'unsettled' | 'conceded' | 'corrected';
      sides: components['schemas']['DisputeSide'][];
      /** @description The result that counts now */
      result: (0 | 1 | 2) | null;
      /** Format: date-time */
      disputedAt: string;
    };
    DisputeSide: {
      player: components['schemas']['Ref'];
      /** @description The result that this player claimed */
      report: (0 | 1 | 2) | null;
      /** @description How many disputes this player has been in, settled or not */
      disputes: number;
    };
    LoggedEvent: {
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      log: 'accounts' | 'matchmaking' | 'battles' | 'moves' | 'tournaments';
      position: number;
      /** Format: date-time */
      at: string;
      type: string;
      /** @description In its latest version, without seeds, profiles and loadouts */
      data: {
        [key: string]: unknown;
      };
      /** @description player/<id>, a key's role with any /<id>, anonymous or system */
      actor: string;
      /** @description The call or timer that made the commit, or <log>/<position> of the commit that it reacts to */
      cause: string;
      /** @description The request's X-Request-Id, the same down to its last reaction */
      requestId: string;
    };
    Account: {
      id: string;
      nickname: string;
      /** @description The score on the overall board */
      score: number;
      online: boolean;
      playing: boolean;
      /** @description Has neither a password nor a linked account yet */
      guest: boolean;
      /** Format: date-time */
      createdAt: string;
      /** @description If you asked for a name or id that was merged into this player: that id */
      formerId?: string;
      /** @example 58.17 */
      balance: string;
      currentMatchId: string | null;
      directMatches: boolean;
      hasPassword: boolean;
      ban: components['schemas']['Ban'] | null;
    };
    Ban: {
      reason: string;
      /** Format: date-time */
      at: string;
    };
    PlayerBan: {
      reason: string;
      /** Format: date-time */
      at: string;
      player: components['schemas']['Ref'];
    };
    IssuedKey: {
      id: string;
      name: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      role: 'admin' | 'referee' | 'scorer';
      /** Format: date-time */
      createdAt: string;
      /** @description Shown only here: Duelog keeps its hash */
      key: string;
    };
    NamedKey: {
      id: string;
      name: string;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      role: 'admin' | 'referee' | 'scorer';
      /** Format: date-time */
      createdAt: string;
    };
    /** @description It works once, within a day */
    KeyLink: {
      code: string;
      url: string;
      /** Format: date-time */
      expiresAt: string;
    };
    /** @description A key from the settings has no id or name */
    KeyRef: {
      id: string | null;
      name: string | null;
      /**
       * @description Open: later releases may add values
       * @enum {string}
       */
      role: 'admin' | 'referee' | 'scorer';
    };
    KeyAction: {
      /** Format: date-time */
      at: string;
      key: components['schemas']['KeyRef'];
      /** @description The command, such as accounts.ban */
      action: string;
      /** @description Its first event */
      type: string;
      /** @description That event's data */
      data: {
        [key: string]: unknown;
      };
      /** @description The player whom it concerned, if there is just one */
      player: components['schemas']['Ref'] | null;
      /** @description GET /admin/events finds all its effects by this */
      requestId: string;
    };
    /** @enum {unknown} */
    KnownProblemCode:
      | 'already_linked'
      | 'already_merged'
      | 'already_owned'
      | 'already_reported'
      | 'banned'
      | 'bye_board'
      | 'can_log_in'
      | 'challenge_closed'
      | 'challenge_required'
      | 'character_exists'
      | 'consent_required'
      | 'draw_not_allowed'
      | 'forbidden'
      | 'game_failed'
      | 'game_installed'
      | 'game_resolved'
      | 'guests_off'
      | 'has_password'
      | 'idempotency_key_reused'
      | 'identity_taken'
      | 'illegal_move'
      | 'insufficient_funds'
      | 'internal'
      | 'invalid_credentials'
      | 'invalid_request'
      | 'invitation_closed'
      | 'item_not_owned'
      | 'last_identity'
      | 'link_invalid'
      | 'match_over'
      | 'match_playing'
      | 'nickname_taken'
      | 'no_loadout'
      | 'no_opponent'
      | 'no_pairing'
      | 'no_such_round'
      | 'no_training_points'
      | 'not_found'
      | 'not_recorded'
      | 'not_your_turn'
      | 'nothing_to_verify'
      | 'payload_too_large'
      | 'player_banned'
      | 'player_busy'
      | 'player_offline'
      | 'provider_reserved'
      | 'provider_unavailable'
      | 'rate_limited'
      | 'recently_declined'
      | 'registration_closed'
      | 'renamed_recently'
      | 'round_paired'
      | 'round_unfinished'
      | 'self_match'
      | 'sign_in_failed'
      | 'stale_turn'
      | 'team_full'
      | 'ticket_matched'
      | 'token_invalid'
      | 'too_many_challenges'
      | 'too_many_games'
      | 'too_many_keys'
      | 'too_many_names'
      | 'too_many_updates'
      | 'tournament_full'
      | 'tournament_not_started'
      | 'tournament_over'
      | 'tournament_started'
      | 'unauthenticated'
      | 'unavailable'
      | 'unsupported_media_type'
      | 'wallet_full';
    Operations: {
      /** @description Register a player: `POST /api/players` */
      register: {
        input: {
          /**
           * @description 2 to 48 characters: letters and digits of any script, and the punctuation of names
           * @example Rook
           */
          nickname: string;
          /**
           * Format: password
           * @description Only a key's holder may leave it out
           * @example secret
           */
          password?: string;
          /** @description Bought at once, all or nothing */
          stefamonIds?: string[] | null;
        };
        answer: components['schemas']['Player'] | components['schemas']['PlayerSoFar'];
      };
      /** @description List players: `GET /api/players` */
      listPlayers: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          online?: boolean;
          playing?: boolean;
          search?: string;
        };
        answer: {
          items: components['schemas']['Player'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get the length that a new password must have: `GET /api/password-rule` */
      getPasswordRule: {
        input: Record<string, never>;
        answer: components['schemas']['PasswordRule'];
      };
      /** @description Get a player by id or nickname: `GET /api/players/{player}` */
      getPlayer: {
        input: {
          /** @description A player's id or nickname */
          player: string;
        };
        answer: components['schemas']['Player'];
      };
      /** @description Get your own account: `GET /api/me` */
      getMe: {
        input: Record<string, never>;
        answer: components['schemas']['Me'];
      };
      /** @description Change your nickname, or allow or refuse matches without a challenge: `PATCH /api/me` */
      updateMe: {
        input: {
          /**
           * @description Once in 30 days
           * @example Rook
           */
          nickname?: string;
          directMatches?: boolean;
        };
        answer:
          | components['schemas']['Me']
          | {
              id: string;
              nickname?: string;
              /** @description The score on the overall board */
              score?: number;
              online?: boolean;
              playing?: boolean;
              /** @description Has neither a password nor a linked account yet */
              guest?: boolean;
              /** Format: date-time */
              createdAt?: string;
              /** @description If you asked for a name or id that was merged into this player: that id */
              formerId?: string;
              /** @example 58.17 */
              balance?: string;
              currentMatchId?: string | null;
              directMatches: boolean;
              hasPassword?: boolean;
            };
      };
      /** @description Delete your account, and erase your personal text: `DELETE /api/me` */
      deleteMe: {
        input: {
          /**
           * Format: password
           * @description Needed if you have one
           * @example secret
           */
          password?: string;
        };
        answer: null;
      };
      /** @description Sign up: give the account that you have a nickname and its first password: `PUT /api/me/credentials` */
      setCredentials: {
        input: {
          /**
           * @description 2 to 48 characters: letters and digits of any script, and the punctuation of names
           * @example Rook
           */
          nickname: string;
          /**
           * Format: password
           * @example secret
           */
          password: string;
        };
        answer:
          | components['schemas']['Me']
          | {
              id: string;
              nickname: string;
              /** @description The score on the overall board */
              score?: number;
              online?: boolean;
              playing?: boolean;
              /** @description Has neither a password nor a linked account yet */
              guest?: boolean;
              /** Format: date-time */
              createdAt?: string;
              /** @description If you asked for a name or id that was merged into this player: that id */
              formerId?: string;
              /** @example 58.17 */
              balance?: string;
              currentMatchId?: string | null;
              directMatches?: boolean;
              hasPassword?: boolean;
            };
      };
      /** @description Change your password, and end your other logins: `PUT /api/me/password` */
      changePassword: {
        input: {
          /**
           * Format: password
           * @example secret
           */
          currentPassword: string;
          /**
           * Format: password
           * @example secret
           */
          newPassword: string;
        };
        answer: null;
      };
      /** @description List every change to your balance, newest first: `GET /api/me/ledger` */
      getLedger: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['LedgerEntry'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Download all that Duelog holds about you: `GET /api/me/export` */
      exportMe: {
        input: Record<string, never>;
        answer: components['schemas']['Export'];
      };
      /** @description Log in, and go online: `POST /api/sessions` */
      logIn: {
        input: {
          nickname: string;
          /**
           * Format: password
           * @example secret
           */
          password: string;
        };
        answer:
          | components['schemas']['Session']
          | {
              accessToken: string;
              refreshToken: string;
              /** @description The access token's life, in seconds */
              expiresIn: number;
              player: components['schemas']['PlayerSoFar'];
            };
      };
      /** @description Trade a refresh token for new tokens: `POST /api/sessions/refresh` */
      refreshSession: {
        input: {
          refreshToken: string;
        };
        answer:
          | components['schemas']['Session']
          | {
              accessToken: string;
              refreshToken: string;
              /** @description The access token's life, in seconds */
              expiresIn: number;
              player: components['schemas']['PlayerSoFar'];
            };
      };
      /** @description Find out whose access token this is: `POST /api/sessions/verify` */
      verifySession: {
        input: {
          accessToken: string;
        };
        answer: components['schemas']['VerifiedToken'];
      };
      /** @description Log out: `DELETE /api/sessions/current` */
      logOut: {
        input: Record<string, never>;
        answer: null;
      };
      /** @description Get the ways in that this Duelog offers: `GET /api/sign-in` */
      getSignInOptions: {
        input: Record<string, never>;
        answer: components['schemas']['SignInOptions'];
      };
      /** @description Play with no account: `POST /api/sessions/guest` */
      logInAsGuest: {
        input: {
          /** @description Random, and kept on the device. Never the device's own id, which other apps can read */
          deviceSecret: string;
        };
        answer:
          | components['schemas']['Session']
          | {
              accessToken: string;
              refreshToken: string;
              /** @description The access token's life, in seconds */
              expiresIn: number;
              player: components['schemas']['PlayerSoFar'];
            };
      };
      /** @description Get a session for somebody whom your server has signed in: `POST /api/sessions/external` */
      logInExternal: {
        input: {
          provider: string;
          /** @description The provider's own lasting id of the person, as a string */
          subject: string;
          /**
           * @description 2 to 48 characters: letters and digits of any script, and the punctuation of names
           * @example Rook
           */
          nickname?: string;
        };
        answer:
          | components['schemas']['Session']
          | {
              accessToken: string;
              refreshToken: string;
              /** @description The access token's life, in seconds */
              expiresIn: number;
              player: components['schemas']['PlayerSoFar'];
            };
      };
      /** @description Link an outside account to a player: `PUT /api/players/{player}/identities/{provider}` */
      linkIdentity: {
        input: {
          /** @description The provider's own lasting id of the person, as a string */
          subject: string;
          /** @description The player's own, if they have a way in already */
          accessToken?: string;
          /** @description A player's id or nickname */
          player: string;
          provider: string;
        };
        answer: null;
      };
      /** @description List your linked accounts: `GET /api/me/identities` */
      listIdentities: {
        input: Record<string, never>;
        answer: {
          items: components['schemas']['Identity'][];
        };
      };
      /** @description Finish linking a provider's account to your own: `POST /api/me/identities` */
      linkWithOidc: {
        input: {
          flow: string;
          /** @description The fragment that the browser came back with */
          response: string;
        };
        answer: null;
      };
      /** @description Unlink an account: `DELETE /api/me/identities/{provider}` */
      unlinkIdentity: {
        input: {
          provider: string;
        };
        answer: null;
      };
      /** @description Begin to sign in with an OpenID Connect provider, or to link it: `POST /api/oidc/{provider}/flows` */
      beginOidc: {
        input: {
          /** @description A page of this origin, or of one in DUELOG_CORS_ORIGINS */
          returnTo: string;
          provider: string;
        };
        answer: components['schemas']['OidcFlow'];
      };
      /** @description Finish signing in with a provider, as a new player if need be: `POST /api/sessions/oidc` */
      logInWithOidc: {
        input: {
          flow: string;
          /** @description The fragment that the browser came back with */
          response: string;
        };
        answer:
          | components['schemas']['Session']
          | {
              accessToken: string;
              refreshToken: string;
              /** @description The access token's life, in seconds */
              expiresIn: number;
              player: components['schemas']['PlayerSoFar'];
            };
      };
      /** @description Start a match: `POST /api/matches` */
      startMatch: {
        input: {
          game: string;
          /** @description One of the game's pools. Default: its first */
          pool?: string;
          /** @description A player's id or nickname */
          opponent?: string;
          random?: boolean;
          bot?: boolean;
          /** @description For the referee: side 1 and side 2 */
          players?: [string, string] | null;
        };
        answer: components['schemas']['Match'];
      };
      /** @description List matches, newest first, without their logs: `GET /api/matches` */
      listMatches: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          game?: string;
          /** @enum {string} */
          status?: 'playing' | 'ended' | 'aborted' | 'voided';
          /** @description A player's id or nickname */
          player?: string;
        };
        answer: {
          items: components['schemas']['Match'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get a match and its log: `GET /api/matches/{id}` */
      getMatch: {
        input: {
          id: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Attach data to a match: `PATCH /api/matches/{id}` */
      annotateMatch: {
        input: {
          data?: {
            [key: string]: unknown;
          } | null;
          privateData?: {
            [key: string]: unknown;
          } | null;
          id: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Re-run a battle and compare it with its record: `GET /api/matches/{id}/verification` */
      verifyMatch: {
        input: {
          id: string;
        };
        answer: components['schemas']['Verification'];
      };
      /** @description Report a match's result: `PUT /api/matches/{id}/result` */
      reportResult: {
        input: {
          /**
           * @description 1: side 1 won. 2: side 2 won. 0: a draw
           * @enum {integer}
           */
          result: 0 | 1 | 2;
          /** @description For the referee: any object of up to 16 KiB */
          data?: {
            [key: string]: unknown;
          } | null;
          id: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Abort a match: `POST /api/matches/{id}/abort` */
      abortMatch: {
        input: {
          id: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Record a match that is already over: `POST /api/results` */
      recordResult: {
        input: {
          game: string;
          players: [string, string];
          /**
           * @description 1: side 1 won. 2: side 2 won. 0: a draw
           * @enum {integer}
           */
          result: 0 | 1 | 2;
          /** @description ISO 8601 with an offset, or a date alone for midnight UTC */
          playedAt?: string;
          /** @description Your own id for the match. A repeated one records nothing */
          externalId?: string;
          data?: {
            [key: string]: unknown;
          } | null;
        };
        answer:
          | components['schemas']['Match']
          | {
              id: string;
              game: string;
              rulesVersion: number;
              /**
               * @description Open: later releases may add values
               * @enum {string}
               */
              kind: 'reported' | 'simulated' | 'hosted';
              /** @description Null if the game has no pools */
              pool: string | null;
              /**
               * @description Open: later releases may add values
               * @enum {string}
               */
              status: 'playing' | 'ended' | 'aborted' | 'voided';
              abortReason:
                | (
                    | 'referee'
                    | 'declined'
                    | 'disputed'
                    | 'unconfirmed'
                    | 'timeout'
                    | 'player_banned'
                    | 'player_deleted'
                    | 'game_unknown'
                    | 'game_failed'
                    | 'no_first_move'
                  )
                | null;
              /** @description How a hosted match came to its result */
              endReason: ('rules' | 'resignation' | 'agreement' | 'time') | null;
              ranked: boolean;
              unrankedReason: ('bot' | 'repeat_limit' | 'pool' | 'guest' | 'aborted' | 'voided') | null;
              /**
               * @description Open: later releases may add values
               * @enum {string}
               */
              startedBy: 'player' | 'challenge' | 'queue' | 'referee' | 'invitation' | 'tournament';
              /** @description True for a result that was recorded after the fact */
              recorded: boolean;
              /** @description Only for a game of a tournament */
              tournament?: components['schemas']['TournamentGame'];
              sides: components['schemas']['MatchSide'][];
              result: (0 | 1 | 2) | null;
              /** @description The result that a voided or corrected match first had. Null for any other match */
              originalResult: (0 | 1 | 2) | null;
              winner: components['schemas']['Ref'] | null;
              rewards: components['schemas']['Reward'][];
              /** @description Null until the match has ended */
              seed: string | null;
              /** @description SHA-256 of the seed's text, in hexadecimal */
              seedHash: string | null;
              /** @description Left out of lists and of pushed corrections */
              log?: components['schemas']['LogEntry'][];
              data: {
                [key: string]: unknown;
              } | null;
              /** @description Only for the match's players and the keys */
              privateData?: {
                [key: string]: unknown;
              } | null;
              externalId: string | null;
              corrections: components['schemas']['Correction'][];
              /** Format: date-time */
              startedAt: string;
              expiresAt: string | null;
              /** @description While a lone report waits: when it stands or falls, unless answered */
              confirmBy: string | null;
              endedAt: string | null;
              /** @description While a dispute is unsettled: until when either player can concede */
              settleBy: string | null;
              /** @description With 202, for results that name their date: the boards show them once this rebuild is done */
              rebuildId?: string;
            };
      };
      /** @description Record up to 1,000 past matches, in order: `POST /api/results/batch` */
      recordResults: {
        input: {
          results: {
            game: string;
            players: [string, string];
            /**
             * @description 1: side 1 won. 2: side 2 won. 0: a draw
             * @enum {integer}
             */
            result: 0 | 1 | 2;
            /** @description ISO 8601 with an offset, or a date alone for midnight UTC */
            playedAt?: string;
            /** @description Your own id for the match. A repeated one records nothing */
            externalId: string;
            data?: {
              [key: string]: unknown;
            } | null;
          }[];
          dryRun?: boolean;
          /** @description Takes each externalId as it is. Otherwise an imported row's is also sought under merged names */
          exactIds?: boolean;
        };
        answer: components['schemas']['RecordedBatch'];
      };
      /** @description Find who up to 200 names are: `POST /api/imports/names` */
      findNames: {
        input: {
          names: string[];
        };
        answer: {
          items: {
            /** @description As it was asked. A name that nobody has is left out */
            name: string;
            id: string;
            /** @description The id that the name had before it was merged */
            formerId?: string;
            banned: boolean;
          }[];
        };
      };
      /** @description Find the matches that have some of up to 500 externalIds: `POST /api/imports/keys` */
      findKeys: {
        input: {
          game: string;
          externalIds: string[];
        };
        answer: {
          items: {
            externalId: string;
            matchId: string;
          }[];
          /** @description When the game's latest ranked match ended */
          latestRatedAt: string | null;
        };
      };
      /** @description List the ids and times of a game's ended matches, the last recorded first: `GET /api/imports/matches` */
      listEnded: {
        input: {
          /** @description 1 to 5,000, and 100 unless told */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          game: string;
        };
        answer: {
          items: {
            id: string;
            /** Format: date-time */
            endedAt: string;
          }[];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get a hosted match's table, as your side or a spectator sees it: `GET /api/matches/{id}/table` */
      getTable: {
        input: {
          id: string;
          /** @description An earlier turn, as it began */
          turn?: number;
        };
        answer: components['schemas']['Table'];
      };
      /** @description Make a move: `POST /api/matches/{id}/moves` */
      makeMove: {
        input: {
          /** @description The table's `turn`, so that a move meant for one position is never played in another */
          turn: number;
          /** @description What the game's own schema asks for */
          move: unknown;
          id: string;
        };
        answer: components['schemas']['Table'];
      };
      /** @description List every move of a hosted match that has ended: `GET /api/matches/{id}/moves` */
      listMoves: {
        input: {
          id: string;
        };
        answer: {
          items: components['schemas']['PlayedMove'][];
        };
      };
      /** @description Resign at a table: `POST /api/matches/{id}/resignation` */
      resign: {
        input: {
          id: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Offer, accept or claim a draw: `PUT /api/matches/{id}/draw-offer` */
      offerDraw: {
        input: {
          id: string;
        };
        answer: components['schemas']['Table'];
      };
      /** @description Decline the other side's offer of a draw: `DELETE /api/matches/{id}/draw-offer` */
      declineDraw: {
        input: {
          id: string;
        };
        answer: components['schemas']['Table'];
      };
      /** @description Pick an opponent, without starting a match: `GET /api/opponents/random` */
      getRandomOpponent: {
        input: {
          game: string;
        };
        answer: components['schemas']['Player'];
      };
      /** @description Join the queue: `PUT /api/me/ticket` */
      openTicket: {
        input: {
          game: string;
          /** @description One of the game's pools. Default: its first */
          pool?: string;
          /** @description A region or a version, say. The ticket is paired only with the same. It is kept for good, so put nothing personal in it */
          group?: string;
        };
        answer: components['schemas']['Ticket'];
      };
      /** @description Get your latest ticket, whatever became of it: `GET /api/me/ticket` */
      getTicket: {
        input: Record<string, never>;
        answer: components['schemas']['Ticket'];
      };
      /** @description Leave the queue: `DELETE /api/me/ticket` */
      cancelTicket: {
        input: Record<string, never>;
        answer: null;
      };
      /** @description Challenge a player: `POST /api/challenges` */
      sendChallenge: {
        input: {
          game: string;
          /** @description One of the game's pools. Default: its first */
          pool?: string;
          /** @description A player's id or nickname */
          opponent: string;
        };
        answer: components['schemas']['Challenge'];
      };
      /** @description Challenge your opponent again, in the same pool with sides swapped: `POST /api/matches/{id}/rematch` */
      askForRematch: {
        input: {
          id: string;
        };
        answer: components['schemas']['Challenge'];
      };
      /** @description List the open challenges that you have sent or received: `GET /api/me/challenges` */
      listChallenges: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['Challenge'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Accept a challenge, and start its match: `POST /api/challenges/{id}/accept` */
      acceptChallenge: {
        input: {
          id: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Decline or withdraw a challenge: `DELETE /api/challenges/{id}` */
      closeChallenge: {
        input: {
          id: string;
        };
        answer: null;
      };
      /** @description Make a link by which one person can play you: `POST /api/invitations` */
      invite: {
        input: {
          game: string;
          /** @description One of the game's pools. Default: its first */
          pool?: string;
        };
        answer: components['schemas']['Invitation'];
      };
      /** @description Get an invitation: `GET /api/invitations/{code}` */
      getInvitation: {
        input: {
          code: string;
        };
        answer: components['schemas']['Invitation'];
      };
      /** @description Withdraw an invitation that you made: `DELETE /api/invitations/{code}` */
      withdrawInvitation: {
        input: {
          code: string;
        };
        answer: null;
      };
      /** @description Accept an invitation, and start its match: `POST /api/invitations/{code}/accept` */
      acceptInvitation: {
        input: {
          code: string;
        };
        answer: components['schemas']['Match'];
      };
      /** @description Read a board: overall, or a game's id: `GET /api/leaderboards/{board}` */
      getLeaderboard: {
        input: {
          board: string;
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /**
           * @default score
           * @enum {string}
           */
          by?: 'score' | 'wins' | 'rating';
          /** @description A season's id, or current */
          season?: string;
          /** @description With by=rating: only those whose deviation, grown by idle weeks up to now, is at most 110 */
          established?: boolean;
          /** @description Puts this player in the middle of the page */
          around?: string;
        };
        answer: components['schemas']['Leaderboard'];
      };
      /** @description Get a player's place on every board: `GET /api/players/{player}/standings` */
      getStandings: {
        input: {
          /** @description A player's id or nickname */
          player: string;
          /**
           * @default score
           * @enum {string}
           */
          by?: 'score' | 'wins' | 'rating';
          /** @description A season's id, or current */
          season?: string;
          /** @description With by=rating: only those whose deviation, grown by idle weeks up to now, is at most 110 */
          established?: boolean;
        };
        answer: {
          items: components['schemas']['BoardStanding'][];
        };
      };
      /** @description List a player's matches, the last recorded first: `GET /api/players/{player}/matches` */
      getHistory: {
        input: {
          /** @description A player's id or nickname */
          player: string;
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          game?: string;
          /** @enum {string} */
          outcome?: 'win' | 'loss' | 'draw' | 'aborted' | 'voided';
          /** @description A player's id or nickname, or bot */
          opponent?: string;
        };
        answer: {
          items: components['schemas']['History'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description List seasons: `GET /api/seasons` */
      listSeasons: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['Season'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Open a tournament for entries: `POST /api/tournaments` */
      createTournament: {
        input: {
          name: string;
          game: string;
          /** @enum {string} */
          format: 'swiss' | 'round-robin' | 'knockout';
          /**
           * @description Online, Duelog starts the matches. Recorded, the organiser enters their results
           * @enum {string}
           */
          play: 'online' | 'recorded';
          /** @description For a Swiss. Default: as many as a knock-out of its first entrants would have */
          rounds?: number | null;
          /**
           * @description For a round robin. Default: 1
           * @enum {integer}
           */
          cycles?: 1 | 2;
          /**
           * @description For a knock-out. Default: 1
           * @enum {integer}
           */
          bestOf?: 1 | 3 | 5;
          /** @description For a knock-out: whether the semi-finals’ losers meet */
          thirdPlace?: boolean;
          /** @description For online play: one of the game's pools. Default: its first */
          pool?: string | null;
          /** @description An online tournament starts by itself then */
          startsAt?: string | null;
          /** @description In the order that they apply */
          tieBreaks?: ('buchholzCut1' | 'buchholz' | 'sonnebornBerger' | 'directEncounter' | 'wins')[] | null;
          /** @description Coins, by rank */
          prizes?: string[] | null;
        };
        answer: components['schemas']['Tournament'];
      };
      /** @description List tournaments, newest first: `GET /api/tournaments` */
      listTournaments: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /** @enum {string} */
          status?: 'open' | 'running' | 'finished' | 'cancelled';
          game?: string;
          /** @description Only those that this player has entered */
          player?: string;
        };
        answer: {
          items: components['schemas']['Tournament'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get a tournament: `GET /api/tournaments/{id}` */
      getTournament: {
        input: {
          id: string;
        };
        answer: components['schemas']['Tournament'];
      };
      /** @description Change a tournament that has not started: `PATCH /api/tournaments/{id}` */
      editTournament: {
        input: {
          name?: string;
          game?: string;
          /** @enum {string} */
          format?: 'swiss' | 'round-robin' | 'knockout';
          /**
           * @description Online, Duelog starts the matches. Recorded, the organiser enters their results
           * @enum {string}
           */
          play?: 'online' | 'recorded';
          /** @description For a Swiss. Default: as many as a knock-out of its first entrants would have */
          rounds?: number | null;
          /**
           * @description For a round robin. Default: 1
           * @enum {integer}
           */
          cycles?: 1 | 2;
          /**
           * @description For a knock-out. Default: 1
           * @enum {integer}
           */
          bestOf?: 1 | 3 | 5;
          /** @description For a knock-out: whether the semi-finals’ losers meet */
          thirdPlace?: boolean;
          /** @description For online play: one of the game's pools. Default: its first */
          pool?: string | null;
          /** @description An online tournament starts by itself then */
          startsAt?: string | null;
          /** @description In the order that they apply */
          tieBreaks?: ('buchholzCut1' | 'buchholz' | 'sonnebornBerger' | 'directEncounter' | 'wins')[] | null;
          /** @description Coins, by rank */
          prizes?: string[] | null;
          id: string;
        };
        answer: components['schemas']['Tournament'];
      };
      /** @description Cancel a tournament: `DELETE /api/tournaments/{id}` */
      cancelTournament: {
        input: {
          id: string;
        };
        answer: null;
      };
      /** @description Enter a player, or change the rounds that they sit out: `PUT /api/tournaments/{id}/entries/{player}` */
      enterTournament: {
        input: {
          /** @description In a Swiss: the rounds to sit out, for half a point each */
          byes?: number[] | null;
          id: string;
          /** @description A player's id or nickname */
          player: string;
        };
        answer: null;
      };
      /** @description Withdraw a player, who forfeits any game that is open: `DELETE /api/tournaments/{id}/entries/{player}` */
      withdrawFromTournament: {
        input: {
          id: string;
          /** @description A player's id or nickname */
          player: string;
        };
        answer: null;
      };
      /** @description Finish a tournament, and pay its prizes: `POST /api/tournaments/{id}/finish` */
      finishTournament: {
        input: {
          id: string;
        };
        answer: components['schemas']['Tournament'];
      };
      /** @description Pair the next round: `POST /api/tournaments/{id}/rounds` */
      pairRound: {
        input: {
          round: number;
          /** @description Your own, side 1 first, in place of the computed ones. Null gives a bye */
          pairings?: [string | null, string | null][] | null;
          id: string;
        };
        answer: components['schemas']['Round'];
      };
      /** @description Get a round's pairings and results: `GET /api/tournaments/{id}/rounds/{round}` */
      getRound: {
        input: {
          id: string;
          round: number;
        };
        answer: components['schemas']['Round'];
      };
      /** @description Enter a board's result, or correct it: `PUT /api/tournaments/{id}/rounds/{round}/boards/{board}` */
      enterBoardResult: {
        input: {
          /**
           * @description 1: side 1 won. 2: side 2 won. 0: a draw
           * @enum {integer}
           */
          result: 0 | 1 | 2;
          /** @description The game was not played. With the result 0, neither player came */
          forfeit?: boolean;
          /** @description In a knock-out: which game. Default: the next, or the last once the tie is decided */
          leg?: number;
          id: string;
          round: number;
          board: number;
        };
        answer: components['schemas']['Pairing'];
      };
      /** @description Get a tournament's standings: `GET /api/tournaments/{id}/standings` */
      getTournamentStandings: {
        input: {
          id: string;
          /** @description Default: every player */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /** @description Adds each player's rounds */
          cards?: boolean;
        };
        answer: {
          items: components['schemas']['Placing'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get a token that opens your stream for a minute: `POST /api/me/events/token` */
      createStreamToken: {
        input: Record<string, never>;
        answer: {
          token: string;
          /** @description Seconds */
          expiresIn: number;
        };
      };
      /** @description List the games on offer: `GET /api/games` */
      listGames: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['Game'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get a game and its actions: `GET /api/games/{id}` */
      getGame: {
        input: {
          id: string;
        };
        answer: components['schemas']['Game'];
      };
      /** @description List what anyone may see of what a player owns, game by game: `GET /api/players/{player}/games` */
      listProfiles: {
        input: {
          /** @description A player's id or nickname */
          player: string;
        };
        answer: {
          items: {
            game: string;
            profile: components['schemas']['Profile'];
          }[];
        };
      };
      /** @description List what you own, game by game: `GET /api/me/games` */
      listMyProfiles: {
        input: Record<string, never>;
        answer: {
          items: {
            game: string;
            profile: components['schemas']['Profile'];
          }[];
        };
      };
      /** @description Get what anyone may see of what a player owns in a game: `GET /api/players/{player}/games/{game}` */
      getProfile: {
        input: {
          /** @description A player's id or nickname */
          player: string;
          game: string;
        };
        answer: components['schemas']['Profile'];
      };
      /** @description Get what you own in a game: `GET /api/me/games/{game}` */
      getMyProfile: {
        input: {
          game: string;
        };
        answer: components['schemas']['Profile'];
      };
      /** @description Take one of a game's actions: `POST /api/me/games/{game}/actions/{action}` */
      act: {
        input: {
          /**
           * @description What the action's own schema asks for
           * @example {
           *       "stefamonId": "2"
           *     }
           */
          input?: {
            [key: string]: unknown;
          };
          game: string;
          action: string;
        };
        answer: components['schemas']['Profile'] | null;
      };
      /** @description Get the site's name: `GET /api/site` */
      getSite: {
        input: Record<string, never>;
        answer: components['schemas']['Site'];
      };
      /** @description Get the site's name and all its games, hidden ones too: `GET /api/admin/site` */
      getSiteSettings: {
        input: Record<string, never>;
        answer: components['schemas']['SiteSettings'];
      };
      /** @description Set the site's name, or the games on offer: `PATCH /api/admin/site` */
      changeSite: {
        input: {
          name?: string;
          offeredGames?: string[] | null;
        };
        answer: null;
      };
      /** @description Define a reported game, or change one that was defined here: `PUT /api/admin/games/{id}` */
      defineGame: {
        input: {
          name: string;
          /** @default true */
          draws?: boolean;
          /**
           * @description Who may report a win
           * @default players
           * @enum {string}
           */
          results?: 'players' | 'referee';
          id: string;
        };
        answer: null;
      };
      /** @description Browse the shop: `GET /api/stefamons` */
      listStefamons: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /**
           * @description A field; a leading - descends
           * @enum {string}
           */
          sort?:
            | 'id'
            | '-id'
            | 'name'
            | '-name'
            | 'life'
            | '-life'
            | 'attack'
            | '-attack'
            | 'defense'
            | '-defense'
            | 'intelligence'
            | '-intelligence'
            | 'power'
            | '-power'
            | 'speed'
            | '-speed'
            | 'price'
            | '-price';
          /** @description Part of a name, in any case and with or without accents */
          search?: string;
        };
        answer: {
          items: components['schemas']['Stefamon'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Get a StefaMon and its price: `GET /api/stefamons/{id}` */
      getStefamon: {
        input: {
          id: string;
        };
        answer: components['schemas']['Stefamon'];
      };
      /** @description Get your team, in fighting order: `GET /api/me/stefamons` */
      getTeam: {
        input: Record<string, never>;
        answer: {
          items: components['schemas']['Stefamon'][];
        };
      };
      /** @description Buy a StefaMon: `POST /api/me/stefamons` */
      buyStefamon: {
        input: {
          stefamonId: string;
        };
        answer: components['schemas']['Stefamon'];
      };
      /** @description Put your team in fighting order: `PUT /api/me/stefamons/order` */
      orderTeam: {
        input: {
          stefamonIds: string[];
        };
        answer: {
          items: components['schemas']['Stefamon'][];
        };
      };
      /** @description Sell a StefaMon for what you paid: `DELETE /api/me/stefamons/{id}` */
      sellStefamon: {
        input: {
          id: string;
        };
        answer: null;
      };
      /** @description Create your character: `POST /api/me/character` */
      createCharacter: {
        input: {
          name: string;
          /** Format: email */
          email: string;
          /** @enum {string} */
          side: 'jedi' | 'sith';
          saberColor: string;
        };
        answer: components['schemas']['Character'];
      };
      /** @description Get your character: `GET /api/me/character` */
      getCharacter: {
        input: Record<string, never>;
        answer: components['schemas']['Character'];
      };
      /** @description Retire your character and its items: `DELETE /api/me/character` */
      retireCharacter: {
        input: Record<string, never>;
        answer: null;
      };
      /** @description Spend training points on an attribute: `POST /api/me/character/trainings` */
      trainCharacter: {
        input: {
          /** @enum {string} */
          attribute: 'hp' | 'strength' | 'mental' | 'foresight' | 'saberSkill' | 'forceAffinity';
        };
        answer: components['schemas']['Character'];
      };
      /** @description Equip an item that you own: `PUT /api/me/character/equipment/{kind}` */
      equipItem: {
        input: {
          /** @enum {string} */
          rarity: 'common' | 'rare' | 'ultra-rare';
          /** @enum {string} */
          kind: 'lightsaber' | 'force-crystal' | 'healing-crystal';
        };
        answer: components['schemas']['Character'];
      };
      /** @description Take an item off: `DELETE /api/me/character/equipment/{kind}` */
      unequipItem: {
        input: {
          /** @enum {string} */
          kind: 'lightsaber' | 'force-crystal' | 'healing-crystal';
        };
        answer: components['schemas']['Character'];
      };
      /** @description See whether the gateway runs: `GET /api/health/live` */
      checkLive: {
        input: Record<string, never>;
        answer: {
          /** @constant */
          status: 'live';
        };
      };
      /** @description See whether every service works: `GET /api/health/ready` */
      checkReady: {
        input: Record<string, never>;
        answer: {
          /** @constant */
          status: 'ready';
        };
      };
      /** @description Get each service's health and lag, and any event that it is stuck on: `GET /api/admin/status` */
      getStatus: {
        input: Record<string, never>;
        answer: components['schemas']['Status'];
      };
      /** @description Rebuild a service's views from the logs: `POST /api/admin/rebuilds` */
      startRebuild: {
        input: {
          /** @enum {string} */
          service: 'accounts' | 'matchmaking' | 'battles' | 'ranking' | 'tournaments';
        };
        answer: components['schemas']['Rebuild'];
      };
      /** @description Follow a rebuild's progress: `GET /api/admin/rebuilds/{id}` */
      getRebuild: {
        input: {
          id: string;
        };
        answer: components['schemas']['Rebuild'];
      };
      /** @description Correct a match's result, or undo its void: `PUT /api/admin/matches/{id}/result` */
      correctResult: {
        input: {
          /**
           * @description 1: side 1 won. 2: side 2 won. 0: a draw
           * @enum {integer}
           */
          result: 0 | 1 | 2;
          reason: string;
          /** @description Changes nothing, and answers with a preview */
          dryRun?: boolean;
          id: string;
        };
        answer: {
          /** @description In a dry run, one that is done already */
          rebuildId: string;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
        };
      };
      /** @description Change the players or the date of a result that was recorded after the fact: `PATCH /api/admin/matches/{id}` */
      editMatch: {
        input: {
          players?: [string, string] | null;
          /** @description ISO 8601 with an offset, or a date alone for midnight UTC */
          playedAt?: string;
          reason: string;
          /** @description Changes nothing, and answers with a preview */
          dryRun?: boolean;
          id: string;
        };
        answer: {
          /** @description Null in a dry run */
          rebuildId: string | null;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
        };
      };
      /** @description Correct the reason of one of a match's corrections, counting from 0: `PATCH /api/admin/matches/{id}/corrections/{index}` */
      correctReason: {
        input: {
          reason: string;
          id: string;
          index: string;
        };
        answer: null;
      };
      /** @description Define a season, past or future: `PUT /api/admin/seasons/{id}` */
      defineSeason: {
        input: {
          /** @description ISO 8601 with an offset, or a date alone for midnight UTC */
          from: string;
          /** @description ISO 8601 with an offset, or a date alone for midnight UTC */
          to: string;
          id: string;
        };
        answer: {
          rebuildId: string;
        };
      };
      /** @description Remove a season and its boards. Its matches stay: `DELETE /api/admin/seasons/{id}` */
      removeSeason: {
        input: {
          id: string;
        };
        answer: {
          rebuildId: string;
        };
      };
      /** @description Get the order in which a game's matches are rated: `GET /api/boards/{game}` */
      getBoard: {
        input: {
          game: string;
        };
        answer: components['schemas']['Board'];
      };
      /** @description Rate a game's matches in the order of play, or of recording: `PUT /api/admin/boards/{game}` */
      setRatingOrder: {
        input: {
          /** @enum {string} */
          ratingOrder: 'recorded' | 'played';
          /** @description Changes nothing, and answers with a preview */
          dryRun?: boolean;
          game: string;
        };
        answer: {
          /** @description Null in a dry run */
          rebuildId: string | null;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
        };
      };
      /** @description Void a match, or a player's matches: `POST /api/admin/voids` */
      voidMatches: {
        input: {
          matchId?: string;
          /** @description A player's id or nickname */
          player?: string;
          /** @description ISO 8601 with an offset, or a date alone for midnight UTC */
          since?: string;
          reason: string;
          dryRun?: boolean;
          /** @description False has a dry run only count, without matchIds or a preview */
          list?: boolean;
          /** @description A dry run's matchIds. No other match is voided */
          only?: string[] | null;
        };
        answer: {
          /** @description Null in a dry run */
          rebuildId: string | null;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
          voided: number;
          /** @description Absent if nothing was voided */
          voidId?: string;
          /** @description In a dry run: up to 1000 of the matches */
          matchIds?: string[];
        };
      };
      /** @description List voids, the latest first: `GET /api/admin/voids` */
      listVoids: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['Void'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Give all the matches of a void their results back: `POST /api/admin/voids/{id}/undo` */
      undoVoid: {
        input: {
          reason: string;
          /** @description Changes nothing, and answers with a preview */
          dryRun?: boolean;
          id: string;
        };
        answer: {
          /** @description Null in a dry run */
          rebuildId: string | null;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
          restored: number;
          /** @description In a dry run: up to 1000 of the matches */
          matchIds?: string[];
        };
      };
      /** @description Correct a void's reason, on all its matches: `PATCH /api/admin/voids/{id}` */
      correctVoidReason: {
        input: {
          reason: string;
          id: string;
        };
        answer: null;
      };
      /** @description Make one player of two: `POST /api/admin/merges` */
      mergePlayers: {
        input: {
          /** @description A player's id or nickname */
          from: string;
          /** @description A player's id or nickname */
          into: string;
          reason: string;
          /** @description Changes nothing, and answers with a preview */
          dryRun?: boolean;
        };
        answer: {
          /** @description Null in a dry run */
          rebuildId: string | null;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
          /** @description How many change hands, those between the two included */
          matches: number;
          /** @description Absent in a dry run */
          mergeId?: string;
          /** @description In a dry run: up to 1000 of the matches */
          matchIds?: string[];
          /** @description Of the matches between the two */
          voided: number;
        };
      };
      /** @description List the merges that stand, the latest first: `GET /api/admin/merges` */
      listMerges: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['Merge'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Give a merged player their name and matches back: `POST /api/admin/merges/{id}/undo` */
      undoMerge: {
        input: {
          /** @description Changes nothing, and answers with a preview */
          dryRun?: boolean;
          id: string;
        };
        answer: {
          /** @description Null in a dry run */
          rebuildId: string | null;
          /** @description In a dry run: whose rating would move. Null if that reaches too far back, or ranking is busy */
          preview?: components['schemas']['Preview'] | null;
          /** @description How many change hands, those between the two included */
          matches: number;
          /** @description Absent in a dry run */
          mergeId?: string;
          /** @description In a dry run: up to 1000 of the matches */
          matchIds?: string[];
          /** @description Of the matches between the two */
          restored: number;
        };
      };
      /** @description List the matches whose reports conflicted, newest first: `GET /api/admin/disputes` */
      listDisputes: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /** @description A player's id or nickname */
          player?: string;
          settled?: boolean;
        };
        answer: {
          items: components['schemas']['Dispute'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description List the events of every log, newest first: `GET /api/admin/events` */
      listEvents: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /** @enum {string} */
          log?: 'accounts' | 'matchmaking' | 'battles' | 'moves' | 'tournaments';
          /** @enum {string} */
          type?:
            | 'PlayerRegistered'
            | 'PlayerRenamed'
            | 'PasswordChanged'
            | 'GuestChanged'
            | 'IdentityLinked'
            | 'IdentityUnlinked'
            | 'PlayerLoggedIn'
            | 'LoginRefreshed'
            | 'PlayerLoggedOut'
            | 'PresenceChanged'
            | 'PlayerLeft'
            | 'PlayerBanned'
            | 'PlayerUnbanned'
            | 'PlayerDeleted'
            | 'MergeOrdered'
            | 'MergeWithdrawn'
            | 'WalletChanged'
            | 'ProfileChanged'
            | 'LoadoutChanged'
            | 'KeyCreated'
            | 'KeyLinkMade'
            | 'KeyLinkUsed'
            | 'KeyRevoked'
            | 'MatchStarted'
            | 'SeatsReleased'
            | 'SeatBarred'
            | 'SeatUnbarred'
            | 'SeatCasualSet'
            | 'TicketOpened'
            | 'TicketClosed'
            | 'ChallengeSent'
            | 'ChallengeClosed'
            | 'InvitationMade'
            | 'InvitationClosed'
            | 'DirectMatchesSet'
            | 'SeatKept'
            | 'SeatLetGo'
            | 'PairingDelayed'
            | 'PairingResumed'
            | 'PairingMissed'
            | 'MatchOpened'
            | 'ResultReported'
            | 'MatchAnnotated'
            | 'MatchEnded'
            | 'MatchesCorrected'
            | 'MatchEdited'
            | 'ReasonCorrected'
            | 'PlayersMerged'
            | 'MergeUndone'
            | 'DisputeSettled'
            | 'SeasonDefined'
            | 'SiteChanged'
            | 'SeasonRemoved'
            | 'RatingOrderSet'
            | 'TableOpened'
            | 'TurnBegan'
            | 'MoveMade'
            | 'DrawOffered'
            | 'DrawDeclined'
            | 'TableEnded'
            | 'TournamentCreated'
            | 'TournamentEdited'
            | 'TournamentStarted'
            | 'TournamentFinished'
            | 'TournamentCancelled'
            | 'PlayerEntered'
            | 'PlayerWithdrawn'
            | 'EntrantMerged'
            | 'EntrantUnmerged'
            | 'FieldChanged'
            | 'RoundPaired'
            | 'BoardReseated'
            | 'BoardForfeited'
            | 'GamesCalled'
            | 'GameCalledOff'
            | 'GameBegan'
            | 'GameScored'
            | 'ResultEntered';
          /** @description A player's id or nickname */
          player?: string;
          /** @description A match's id */
          match?: string;
          /** @description An answer's X-Request-Id */
          requestId?: string;
          /** @description The `latest` of an earlier answer: lists only what came after it */
          since?: string;
        };
        answer: {
          items: components['schemas']['LoggedEvent'][];
          /** @description Null on the last page */
          nextCursor: string | null;
          /** @description Marks where the logs ended at the first page */
          latest: string;
        };
      };
      /** @description Get a player's account, with any ban: `GET /api/admin/players/{player}` */
      getAccount: {
        input: {
          /** @description A player's id or nickname */
          player: string;
        };
        answer: components['schemas']['Account'];
      };
      /** @description Rename a player: `PATCH /api/admin/players/{player}` */
      renamePlayer: {
        input: {
          /**
           * @description 2 to 48 characters: letters and digits of any script, and the punctuation of names
           * @example Rook
           */
          nickname: string;
          /** @description A player's id or nickname */
          player: string;
        };
        answer:
          | components['schemas']['Account']
          | {
              id: string;
              nickname: string;
              /** @description The score on the overall board */
              score?: number;
              online?: boolean;
              playing?: boolean;
              /** @description Has neither a password nor a linked account yet */
              guest?: boolean;
              /** Format: date-time */
              createdAt?: string;
              /** @description If you asked for a name or id that was merged into this player: that id */
              formerId?: string;
              /** @example 58.17 */
              balance?: string;
              currentMatchId?: string | null;
              directMatches?: boolean;
              hasPassword?: boolean;
              ban?: components['schemas']['Ban'] | null;
            };
      };
      /** @description Delete a player, and erase their personal text: `DELETE /api/admin/players/{player}` */
      deletePlayer: {
        input: {
          /** @description A player's id or nickname */
          player: string;
        };
        answer: null;
      };
      /** @description Set a player's password, and end all their logins: `PUT /api/admin/players/{player}/password` */
      resetPassword: {
        input: {
          /**
           * Format: password
           * @example secret
           */
          newPassword: string;
          /** @description A player's id or nickname */
          player: string;
        };
        answer: null;
      };
      /** @description List the banned players, the latest to register first: `GET /api/admin/bans` */
      listBans: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
        };
        answer: {
          items: components['schemas']['PlayerBan'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
      /** @description Ban a player: `PUT /api/admin/players/{player}/ban` */
      banPlayer: {
        input: {
          reason: string;
          /** @description A player's id or nickname */
          player: string;
        };
        answer: null;
      };
      /** @description Lift a ban: `DELETE /api/admin/players/{player}/ban` */
      unbanPlayer: {
        input: {
          /** @description A player's id or nickname */
          player: string;
        };
        answer: null;
      };
      /** @description Give or take coins: `POST /api/admin/players/{player}/adjustments` */
      adjustWallet: {
        input: {
          /**
           * @description Below zero to take coins away
           * @example 58.17
           */
          amount: string;
          reason: string;
          /** @description A player's id or nickname */
          player: string;
        };
        answer: components['schemas']['LedgerEntry'];
      };
      /** @description Make a named key: `POST /api/admin/keys` */
      createKey: {
        input: {
          name: string;
          /** @enum {string} */
          role: 'admin' | 'referee' | 'scorer';
        };
        answer: components['schemas']['IssuedKey'];
      };
      /** @description List the named keys in force, oldest first: `GET /api/admin/keys` */
      listKeys: {
        input: Record<string, never>;
        answer: {
          items: components['schemas']['NamedKey'][];
        };
      };
      /** @description Revoke a key, on every device and stream that has it: `DELETE /api/admin/keys/{id}` */
      revokeKey: {
        input: {
          id: string;
        };
        answer: null;
      };
      /** @description Make a link that signs one device in to the console with a key: `POST /api/admin/keys/{id}/links` */
      makeKeyLink: {
        input: {
          id: string;
        };
        answer: components['schemas']['KeyLink'];
      };
      /** @description Trade a link's code for this device's own secret of the key: `POST /api/keys/redeem` */
      useKeyLink: {
        input: {
          code: string;
        };
        answer: components['schemas']['IssuedKey'];
      };
      /** @description Get the name and role of the key that you hold: `GET /api/keys/current` */
      getMyKey: {
        input: Record<string, never>;
        answer: components['schemas']['KeyRef'];
      };
      /** @description List what was done with which key, newest first: `GET /api/admin/actions` */
      listActions: {
        input: {
          /** @default 20 */
          limit?: number;
          /** @description The nextCursor of the page before */
          cursor?: string;
          /** @enum {string} */
          role?: 'admin' | 'referee' | 'scorer';
          /** @description A key's id */
          key?: string;
        };
        answer: {
          items: components['schemas']['KeyAction'][];
          /** @description Null on the last page */
          nextCursor: string | null;
        };
      };
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type PlayerSoFar = components['schemas']['PlayerSoFar'];
export type Player = components['schemas']['Player'];
export type Problem = components['schemas']['Problem'];
export type PasswordRule = components['schemas']['PasswordRule'];
export type Me = components['schemas']['Me'];
export type LedgerEntry = components['schemas']['LedgerEntry'];
export type Export = components['schemas']['Export'];
export type Identity = components['schemas']['Identity'];
export type Profile = components['schemas']['Profile'];
export type BoardStanding = components['schemas']['BoardStanding'];
export type Ref = components['schemas']['Ref'];
export type Ticket = components['schemas']['Ticket'];
export type Challenge = components['schemas']['Challenge'];
export type History = components['schemas']['History'];
export type Match = components['schemas']['Match'];
export type TournamentGame = components['schemas']['TournamentGame'];
export type MatchSide = components['schemas']['MatchSide'];
export type Reward = components['schemas']['Reward'];
export type LogEntry = components['schemas']['LogEntry'];
export type Correction = components['schemas']['Correction'];
export type Session = components['schemas']['Session'];
export type VerifiedToken = components['schemas']['VerifiedToken'];
export type SignInOptions = components['schemas']['SignInOptions'];
export type OidcFlow = components['schemas']['OidcFlow'];
export type Verification = components['schemas']['Verification'];
export type RecordedBatch = components['schemas']['RecordedBatch'];
export type Table = components['schemas']['Table'];
export type PlayedMove = components['schemas']['PlayedMove'];
export type TableEvents = components['schemas']['TableEvents'];
export type Invitation = components['schemas']['Invitation'];
export type Leaderboard = components['schemas']['Leaderboard'];
export type Standing = components['schemas']['Standing'];
export type Season = components['schemas']['Season'];
export type Tournament = components['schemas']['Tournament'];
export type Round = components['schemas']['Round'];
export type Pairing = components['schemas']['Pairing'];
export type Placing = components['schemas']['Placing'];
export type TieBreaks = components['schemas']['TieBreaks'];
export type CardLine = components['schemas']['CardLine'];
export type PlayerEvents = components['schemas']['PlayerEvents'];
export type PlayerState = components['schemas']['PlayerState'];
export type ClosedTicket = components['schemas']['ClosedTicket'];
export type ClosedChallenge = components['schemas']['ClosedChallenge'];
export type RoundNotice = components['schemas']['RoundNotice'];
export type FeedEvents = components['schemas']['FeedEvents'];
export type Game = components['schemas']['Game'];
export type Pool = components['schemas']['Pool'];
export type Site = components['schemas']['Site'];
export type SiteSettings = components['schemas']['SiteSettings'];
export type Stefamon = components['schemas']['Stefamon'];
export type Character = components['schemas']['Character'];
export type Status = components['schemas']['Status'];
export type ServiceHealth = components['schemas']['ServiceHealth'];
export type Stuck = components['schemas']['Stuck'];
export type FailedGame = components['schemas']['FailedGame'];
export type Rebuild = components['schemas']['Rebuild'];
export type Preview = components['schemas']['Preview'];
export type RatingMove = components['schemas']['RatingMove'];
export type Board = components['schemas']['Board'];
export type Void = components['schemas']['Void'];
export type Merge = components['schemas']['Merge'];
export type Dispute = components['schemas']['Dispute'];
export type DisputeSide = components['schemas']['DisputeSide'];
export type LoggedEvent = components['schemas']['LoggedEvent'];
export type Account = components['schemas']['Account'];
export type Ban = components['schemas']['Ban'];
export type PlayerBan = components['schemas']['PlayerBan'];
export type IssuedKey = components['schemas']['IssuedKey'];
export type NamedKey = components['schemas']['NamedKey'];
export type KeyLink = components['schemas']['KeyLink'];
export type KeyRef = components['schemas']['KeyRef'];
export type KeyAction = components['schemas']['KeyAction'];
export type KnownProblemCode = components['schemas']['KnownProblemCode'];
export type Operations = components['schemas']['Operations'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

export const ROUTES = {
  register: { method: 'POST', path: '/api/players' },
  listPlayers: { method: 'GET', path: '/api/players' },
  getPasswordRule: { method: 'GET', path: '/api/password-rule' },
  getPlayer: { method: 'GET', path: '/api/players/{player}' },
  getMe: { method: 'GET', path: '/api/me', player: true },
  updateMe: { method: 'PATCH', path: '/api/me', player: true },
  deleteMe: { method: 'DELETE', path: '/api/me', player: true },
  setCredentials: { method: 'PUT', path: '/api/me/credentials', player: true },
  changePassword: { method: 'PUT', path: '/api/me/password', player: true },
  getLedger: { method: 'GET', path: '/api/me/ledger', player: true },
  exportMe: { method: 'GET', path: '/api/me/export', player: true },
  logIn: { method: 'POST', path: '/api/sessions' },
  refreshSession: { method: 'POST', path: '/api/sessions/refresh' },
  verifySession: { method: 'POST', path: '/api/sessions/verify' },
  logOut: { method: 'DELETE', path: '/api/sessions/current', player: true },
  getSignInOptions: { method: 'GET', path: '/api/sign-in' },
  logInAsGuest: { method: 'POST', path: '/api/sessions/guest' },
  logInExternal: { method: 'POST', path: '/api/sessions/external' },
  linkIdentity: { method: 'PUT', path: '/api/players/{player}/identities/{provider}' },
  listIdentities: { method: 'GET', path: '/api/me/identities', player: true },
  linkWithOidc: { method: 'POST', path: '/api/me/identities', player: true },
  unlinkIdentity: { method: 'DELETE', path: '/api/me/identities/{provider}', player: true },
  beginOidc: { method: 'POST', path: '/api/oidc/{provider}/flows' },
  logInWithOidc: { method: 'POST', path: '/api/sessions/oidc' },
  startMatch: { method: 'POST', path: '/api/matches', player: true },
  listMatches: { method: 'GET', path: '/api/matches', player: true },
  getMatch: { method: 'GET', path: '/api/matches/{id}', player: true },
  annotateMatch: { method: 'PATCH', path: '/api/matches/{id}' },
  verifyMatch: { method: 'GET', path: '/api/matches/{id}/verification' },
  reportResult: { method: 'PUT', path: '/api/matches/{id}/result', player: true },
  abortMatch: { method: 'POST', path: '/api/matches/{id}/abort', player: true },
  recordResult: { method: 'POST', path: '/api/results' },
  recordResults: { method: 'POST', path: '/api/results/batch' },
  findNames: { method: 'POST', path: '/api/imports/names' },
  findKeys: { method: 'POST', path: '/api/imports/keys' },
  listEnded: { method: 'GET', path: '/api/imports/matches' },
  getTable: { method: 'GET', path: '/api/matches/{id}/table', player: true },
  makeMove: { method: 'POST', path: '/api/matches/{id}/moves', player: true },
  listMoves: { method: 'GET', path: '/api/matches/{id}/moves' },
  resign: { method: 'POST', path: '/api/matches/{id}/resignation', player: true },
  offerDraw: { method: 'PUT', path: '/api/matches/{id}/draw-offer', player: true },
  declineDraw: { method: 'DELETE', path: '/api/matches/{id}/draw-offer', player: true },
  getRandomOpponent: { method: 'GET', path: '/api/opponents/random', player: true },
  openTicket: { method: 'PUT', path: '/api/me/ticket', player: true },
  getTicket: { method: 'GET', path: '/api/me/ticket', player: true },
  cancelTicket: { method: 'DELETE', path: '/api/me/ticket', player: true },
  sendChallenge: { method: 'POST', path: '/api/challenges', player: true },
  askForRematch: { method: 'POST', path: '/api/matches/{id}/rematch', player: true },
  listChallenges: { method: 'GET', path: '/api/me/challenges', player: true },
  acceptChallenge: { method: 'POST', path: '/api/challenges/{id}/accept', player: true },
  closeChallenge: { method: 'DELETE', path: '/api/challenges/{id}', player: true },
  invite: { method: 'POST', path: '/api/invitations', player: true },
  getInvitation: { method: 'GET', path: '/api/invitations/{code}' },
  withdrawInvitation: { method: 'DELETE', path: '/api/invitations/{code}', player: true },
  acceptInvitation: { method: 'POST', path: '/api/invitations/{code}/accept', player: true },
  getLeaderboard: { method: 'GET', path: '/api/leaderboards/{board}', csv: true },
  getStandings: { method: 'GET', path: '/api/players/{player}/standings' },
  getHistory: { method: 'GET', path: '/api/players/{player}/matches', csv: true },
  listSeasons: { method: 'GET', path: '/api/seasons' },
  createTournament: { method: 'POST', path: '/api/tournaments' },
  listTournaments: { method: 'GET', path: '/api/tournaments' },
  getTournament: { method: 'GET', path: '/api/tournaments/{id}' },
  editTournament: { method: 'PATCH', path: '/api/tournaments/{id}' },
  cancelTournament: { method: 'DELETE', path: '/api/tournaments/{id}' },
  enterTournament: { method: 'PUT', path: '/api/tournaments/{id}/entries/{player}', player: true },
  withdrawFromTournament: { method: 'DELETE', path: '/api/tournaments/{id}/entries/{player}', player: true },
  finishTournament: { method: 'POST', path: '/api/tournaments/{id}/finish' },
  pairRound: { method: 'POST', path: '/api/tournaments/{id}/rounds' },
  getRound: { method: 'GET', path: '/api/tournaments/{id}/rounds/{round}' },
  enterBoardResult: { method: 'PUT', path: '/api/tournaments/{id}/rounds/{round}/boards/{board}' },
  getTournamentStandings: { method: 'GET', path: '/api/tournaments/{id}/standings', csv: true },
  createStreamToken: { method: 'POST', path: '/api/me/events/token', player: true },
  listGames: { method: 'GET', path: '/api/games' },
  getGame: { method: 'GET', path: '/api/games/{id}' },
  listProfiles: { method: 'GET', path: '/api/players/{player}/games' },
  listMyProfiles: { method: 'GET', path: '/api/me/games', player: true },
  getProfile: { method: 'GET', path: '/api/players/{player}/games/{game}' },
  getMyProfile: { method: 'GET', path: '/api/me/games/{game}', player: true },
  act: { method: 'POST', path: '/api/me/games/{game}/actions/{action}', player: true, openBody: true },
  getSite: { method: 'GET', path: '/api/site' },
  getSiteSettings: { method: 'GET', path: '/api/admin/site' },
  changeSite: { method: 'PATCH', path: '/api/admin/site' },
  defineGame: { method: 'PUT', path: '/api/admin/games/{id}' },
  listStefamons: { method: 'GET', path: '/api/stefamons' },
  getStefamon: { method: 'GET', path: '/api/stefamons/{id}' },
  getTeam: { method: 'GET', path: '/api/me/stefamons', player: true },
  buyStefamon: { method: 'POST', path: '/api/me/stefamons', player: true },
  orderTeam: { method: 'PUT', path: '/api/me/stefamons/order', player: true },
  sellStefamon: { method: 'DELETE', path: '/api/me/stefamons/{id}', player: true },
  createCharacter: { method: 'POST', path: '/api/me/character', player: true },
  getCharacter: { method: 'GET', path: '/api/me/character', player: true },
  retireCharacter: { method: 'DELETE', path: '/api/me/character', player: true },
  trainCharacter: { method: 'POST', path: '/api/me/character/trainings', player: true },
  equipItem: { method: 'PUT', path: '/api/me/character/equipment/{kind}', player: true },
  unequipItem: { method: 'DELETE', path: '/api/me/character/equipment/{kind}', player: true },
  checkLive: { method: 'GET', path: '/api/health/live' },
  checkReady: { method: 'GET', path: '/api/health/ready' },
  getStatus: { method: 'GET', path: '/api/admin/status' },
  startRebuild: { method: 'POST', path: '/api/admin/rebuilds' },
  getRebuild: { method: 'GET', path: '/api/admin/rebuilds/{id}' },
  correctResult: { method: 'PUT', path: '/api/admin/matches/{id}/result' },
  editMatch: { method: 'PATCH', path: '/api/admin/matches/{id}' },
  correctReason: { method: 'PATCH', path: '/api/admin/matches/{id}/corrections/{index}' },
  defineSeason: { method: 'PUT', path: '/api/admin/seasons/{id}' },
  removeSeason: { method: 'DELETE', path: '/api/admin/seasons/{id}' },
  getBoard: { method: 'GET', path: '/api/boards/{game}' },
  setRatingOrder: { method: 'PUT', path: '/api/admin/boards/{game}' },
  voidMatches: { method: 'POST', path: '/api/admin/voids' },
  listVoids: { method: 'GET', path: '/api/admin/voids' },
  undoVoid: { method: 'POST', path: '/api/admin/voids/{id}/undo' },
  correctVoidReason: { method: 'PATCH', path: '/api/admin/voids/{id}' },
  mergePlayers: { method: 'POST', path: '/api/admin/merges' },
  listMerges: { method: 'GET', path: '/api/admin/merges' },
  undoMerge: { method: 'POST', path: '/api/admin/merges/{id}/undo' },
  listDisputes: { method: 'GET', path: '/api/admin/disputes' },
  listEvents: { method: 'GET', path: '/api/admin/events' },
  getAccount: { method: 'GET', path: '/api/admin/players/{player}' },
  renamePlayer: { method: 'PATCH', path: '/api/admin/players/{player}' },
  deletePlayer: { method: 'DELETE', path: '/api/admin/players/{player}' },
  resetPassword: { method: 'PUT', path: '/api/admin/players/{player}/password' },
  listBans: { method: 'GET', path: '/api/admin/bans' },
  banPlayer: { method: 'PUT', path: '/api/admin/players/{player}/ban' },
  unbanPlayer: { method: 'DELETE', path: '/api/admin/players/{player}/ban' },
  adjustWallet: { method: 'POST', path: '/api/admin/players/{player}/adjustments' },
  createKey: { method: 'POST', path: '/api/admin/keys' },
  listKeys: { method: 'GET', path: '/api/admin/keys' },
  revokeKey: { method: 'DELETE', path: '/api/admin/keys/{id}' },
  makeKeyLink: { method: 'POST', path: '/api/admin/keys/{id}/links' },
  useKeyLink: { method: 'POST', path: '/api/keys/redeem' },
  getMyKey: { method: 'GET', path: '/api/keys/current' },
  listActions: { method: 'GET', path: '/api/admin/actions' },
} as const;

export const STREAMS = {
  streamTable: { method: 'GET', path: '/api/matches/{id}/events' },
  streamMyEvents: { method: 'GET', path: '/api/me/events', player: true },
  streamFeed: { method: 'GET', path: '/api/events' },
} as const;
