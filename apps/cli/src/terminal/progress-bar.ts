const BAR_CHARACTERS = 30;
const LOG_INTERVAL_MS = 5_000;
const CLEAR_LINE = '\r\x1b[K';

interface Screen {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Redraws one line on a terminal. In a log, it adds a line now and then, and none for a quick job. */
export class ProgressBar {
  #loggedAtMs = Date.now();

  constructor(
    private readonly label: string,
    private readonly screen: Screen = process.stderr,
  ) {}

  update(done: number, total: number): void {
    const filled = total > 0 ? Math.floor(Math.min(done / total, 1) * BAR_CHARACTERS) : 0;
    const bar = '#'.repeat(filled).padEnd(BAR_CHARACTERS, '.');
    const line = `${this.label} [${bar}] ${done.toLocaleString('en')}/${total.toLocaleString('en')}`;
    if (this.screen.isTTY) {
      this.screen.write(CLEAR_LINE + line);
    } else if (Date.now() - this.#loggedAtMs >= LOG_INTERVAL_MS) {
      this.#loggedAtMs = Date.now();
      this.screen.write(`${line}\n`);
    }
  }

  clear(): void {
    if (this.screen.isTTY) this.screen.write(CLEAR_LINE);
  }
}
