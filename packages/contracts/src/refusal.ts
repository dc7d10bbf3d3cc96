import type { LogoutReason } from './api/problem.schema.js';

/** Every code that Duelog itself refuses with, and its HTTP status. */
export const REFUSALS = {
  invalid_request: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  forbidden: 403,
  banned: 403,
  not_found: 404,
  method_not_allowed: 405,
  payload_too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,

  // Accounts
  nickname_taken: 409,
  token_invalid: 409,
  insufficient_funds: 409,
  wallet_full: 409,
  registration_closed: 403,
  guests_off: 403,
  consent_required: 403,
  provider_reserved: 403,
  identity_taken: 409,
  already_linked: 409,
  last_identity: 409,
  has_password: 409,
  renamed_recently: 409,
  sign_in_failed: 400,
  provider_unavailable: 502,
  too_many_keys: 409,
  link_invalid: 409,
  can_log_in: 409,
  already_merged: 409,
  too_many_names: 409,

  // Matchmaking
  self_match: 409,
  player_offline: 409,
  player_busy: 409,
  no_loadout: 409,
  no_opponent: 409,
  game_failed: 409,
  ticket_matched: 409,
  challenge_required: 409,
  challenge_closed: 409,
  too_many_challenges: 409,
  recently_declined: 409,
  invitation_closed: 409,

  // Battles
  match_over: 409,
  match_playing: 409,
  already_reported: 409,
  draw_not_allowed: 409,
  game_resolved: 409,
  player_banned: 409,
  too_many_updates: 409,
  not_recorded: 409,
  nothing_to_verify: 409,
  not_your_turn: 409,
  stale_turn: 409,
  illegal_move: 409,
  game_installed: 409,
  too_many_games: 409,

  // Tournaments
  tournament_started: 409,
  tournament_not_started: 409,
  tournament_over: 409,
  tournament_full: 409,
  round_unfinished: 409,
  round_paired: 409,
  no_such_round: 409,
  no_pairing: 409,
  bye_board: 409,

  // The built-in games. A studio's game adds codes of its own, which are all 409.
  team_full: 409,
  already_owned: 409,
  character_exists: 409,
  no_training_points: 409,
  item_not_owned: 409,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** Why a command or query was turned down. It is a value, returned and never thrown. */
export interface Refusal {
  /** One of `REFUSALS`, or a game's own code. */
  refused: string;
  /** What went wrong and what to do about it. */
  detail: string;
  errors?: { path: string; message: string }[];
  logoutReason?: LogoutReason;
}

export function refuse(code: RefusalCode, detail: string): Refusal {
  return { refused: code, detail };
}

export function refuseField(path: string, message: string): Refusal {
  return { refused: 'invalid_request', detail: `${path}: ${message}`, errors: [{ path, message }] };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value && 'detail' in value;
}

export function unknownGame(): Refusal {
  return refuse('not_found', 'There is no such game. GET /api/games lists them.');
}

export function selfMatch(): Refusal {
  return refuse('self_match', 'A match needs two different players.');
}

/** The cause is left out, since a game's error may quote its secrets. */
export function gameFailed(game: string): Refusal {
  return refuse('game_failed', `The game ${game} failed. The operator's status and log have the cause.`);
}
