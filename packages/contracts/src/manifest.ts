import { accountsEvents } from './services/accounts.js';
import { AMENDMENTS } from './services/amendments.js';
import { battlesEvents } from './services/battles.js';
import { matchmakingEvents } from './services/matchmaking.js';
import { movesEvents } from './services/moves.js';
import { tournamentsEvents } from './services/tournaments.js';

/** What any change to a tournament can bring with it. */
const PLAY_GOES_ON = [
  'BoardReseated',
  'BoardForfeited',
  'GameCalledOff',
  'FieldChanged',
  'GamesCalled',
] as const;

/**
 * Every service, the logs that it owns and the events that it subscribes to. Settings, start-up, status, backup,
 * audit, the waits, pushes and the import rules all read this. `ServiceEntry` says what each field means.
 *
 * Add a service at the end: under `duelog start --cluster`, its place decides its ops port.
 */
export const manifest = {
  accounts: {
    logs: { accounts: accountsEvents },
    subscribes: {
      accounts: [
        'PlayerRegistered',
        'PlayerRenamed',
        'PasswordChanged',
        'GuestChanged',
        'IdentityUnlinked',
        'PresenceChanged',
        'PlayerBanned',
        'PlayerUnbanned',
        'PlayerDeleted',
        'MergeOrdered',
        'MergeWithdrawn',
        'ProfileChanged',
      ],
      battles: ['MatchOpened', 'MatchEnded', 'DisputeSettled', 'SiteChanged'],
      tournaments: ['TournamentFinished'],
    },
    causes: {
      MatchEnded: ['WalletChanged', 'ProfileChanged', 'LoadoutChanged'],
      DisputeSettled: ['WalletChanged', 'ProfileChanged', 'LoadoutChanged'],
      TournamentFinished: ['WalletChanged'],
    },
    documents: ['erasables', 'activity'],
    secrets: ['DUELOG_JWT_SECRET'],
  },
  matchmaking: {
    logs: { matchmaking: matchmakingEvents },
    subscribes: {
      accounts: [
        'PresenceChanged',
        'PlayerLeft',
        'LoadoutChanged',
        'GuestChanged',
        'PlayerBanned',
        'PlayerUnbanned',
        'PlayerDeleted',
      ],
      matchmaking: [
        'TicketOpened',
        'TicketClosed',
        'ChallengeSent',
        'ChallengeClosed',
        'PairingDelayed',
        'PairingResumed',
        'PairingMissed',
      ],
      battles: ['MatchEnded', 'SiteChanged'],
      tournaments: ['FieldChanged', 'GamesCalled', 'GameCalledOff'],
    },
    causes: {
      PresenceChanged: ['TicketClosed'],
      PlayerLeft: ['TicketClosed', 'ChallengeClosed'],
      PlayerBanned: ['SeatBarred', 'TicketClosed', 'ChallengeClosed', 'InvitationClosed'],
      PlayerDeleted: ['SeatBarred', 'TicketClosed', 'ChallengeClosed', 'InvitationClosed'],
      PlayerUnbanned: ['SeatUnbarred'],
      GuestChanged: ['SeatCasualSet'],
      MatchEnded: ['SeatsReleased', 'TicketOpened'],
      FieldChanged: ['SeatKept', 'SeatLetGo', 'TicketClosed'],
      GamesCalled: ['MatchStarted', 'TicketClosed', 'ChallengeClosed', 'PairingDelayed', 'PairingMissed'],
      GameCalledOff: ['PairingMissed'],
    },
  },
  battles: {
    logs: { battles: battlesEvents, moves: movesEvents },
    subscribes: {
      accounts: ['MergeOrdered', 'MergeWithdrawn'],
      matchmaking: ['MatchStarted', 'SeatBarred'],
      battles: [
        'MatchOpened',
        'ResultReported',
        'MatchEnded',
        ...AMENDMENTS,
        'ReasonCorrected',
        'SiteChanged',
      ],
      moves: ['TableEnded'],
      tournaments: ['ResultEntered', 'GameCalledOff'],
    },
    causes: {
      MatchStarted: ['MatchOpened', 'MatchEnded', 'TableOpened', 'TurnBegan'],
      SeatBarred: ['MatchEnded', 'TableEnded'],
      TableEnded: ['MatchEnded'],
      MergeOrdered: ['MatchesCorrected', 'PlayersMerged'],
      MergeWithdrawn: ['MatchesCorrected', 'MergeUndone'],
      ResultEntered: ['MatchEnded', 'MatchesCorrected'],
      GameCalledOff: ['MatchEnded', 'TableEnded'],
    },
    documents: ['tableTime'],
  },
  ranking: {
    logs: {},
    subscribes: {
      accounts: ['PlayerRegistered', 'GuestChanged', 'PlayerBanned', 'PlayerUnbanned', 'PlayerDeleted'],
      battles: ['MatchEnded', ...AMENDMENTS],
    },
    optional: true,
  },
  gateway: {
    logs: {},
    subscribes: {
      accounts: ['PlayerLoggedOut', 'KeyRevoked'],
      matchmaking: ['TicketOpened', 'TicketClosed', 'ChallengeSent', 'ChallengeClosed'],
      battles: [
        'MatchOpened',
        'ResultReported',
        'MatchAnnotated',
        'MatchEnded',
        'MatchesCorrected',
        'MatchEdited',
      ],
      tournaments: ['RoundPaired', 'TournamentFinished', 'TournamentCancelled'],
    },
    secrets: ['DUELOG_ADMIN_KEY', 'DUELOG_REFEREE_KEY', 'DUELOG_JWT_SECRET'],
  },
  tournaments: {
    logs: { tournaments: tournamentsEvents },
    subscribes: {
      accounts: ['PlayerBanned', 'PlayerDeleted'],
      matchmaking: ['PairingMissed'],
      battles: [
        'MatchOpened',
        'MatchEnded',
        'MatchesCorrected',
        'PlayersMerged',
        'MergeUndone',
        'SiteChanged',
      ],
      tournaments: [
        'TournamentCreated',
        'TournamentEdited',
        'TournamentStarted',
        'TournamentFinished',
        'TournamentCancelled',
        'PlayerEntered',
        'PlayerWithdrawn',
        'EntrantMerged',
      ],
    },
    causes: {
      PlayerBanned: ['PlayerWithdrawn', ...PLAY_GOES_ON],
      PlayerDeleted: ['PlayerWithdrawn', ...PLAY_GOES_ON],
      PairingMissed: PLAY_GOES_ON,
      MatchOpened: ['GameBegan', ...PLAY_GOES_ON],
      MatchEnded: ['GameScored', ...PLAY_GOES_ON],
      MatchesCorrected: ['GameScored', ...PLAY_GOES_ON],
      PlayersMerged: ['EntrantMerged', ...PLAY_GOES_ON],
      MergeUndone: ['EntrantUnmerged', ...PLAY_GOES_ON],
    },
    addOn: true,
  },
} as const;
