export interface Route {
    method: string;
    path: string;
    /** Whether it takes a player's access token. */
    player?: boolean;
    /** Whether its body is the input's `input`, rather than the input's own fields. */
    openBody?: boolean;
}
export interface HttpRequest {
    method: string;
    /** The path and the query. */
    target: string;
    headers: Record<string, string | undefined>;
    body?: string;
}
/** Deals the input's fields out: to the path if it names them, else to a GET's query or a command's body. */
export declare function requestFor({ method, path, openBody }: Route, input?: object): HttpRequest;
