// The part of autocannon that the benchmark uses. The package has no types.
declare module 'autocannon' {
  export interface Request {
    method?: string;
    path: string;
    headers?: Record<string, string>;
    body?: string;
  }

  interface Options {
    url: string;
    connections: number;
    amount?: number;
    duration?: number;
    timeout: number;
    sampleInt: number;
    bailout: number;
    setupClient(connection: { setRequests(requests: Request[]): void }): void;
  }

  interface Run extends Promise<{ errors: number }> {
    on(
      event: 'response',
      listener: (connection: unknown, status: number, bytes: number, timeMs: number) => void,
    ): void;
  }

  export default function autocannon(options: Options): Run;
}
