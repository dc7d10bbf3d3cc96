/** Why a command or query was turned down. It is a value, returned and never thrown. */
export interface Refusal {
  /** The problem's stable code, such as `player_busy`. */
  refused: string;
  /** What went wrong and what to do about it. */
  detail: string;
  errors?: { path: string; message: string }[];
}

export function refuse(code: string, detail: string): Refusal {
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
