/** A stopwatch in whole milliseconds. */
export class Clock {
  readonly #now: () => number;
  #banked: number;
  #runningSince: number | undefined;

  constructor(now: () => number, elapsedMs = 0) {
    this.#now = now;
    this.#banked = elapsedMs;
  }

  get elapsedMs(): number {
    return (
      this.#banked + (this.#runningSince === undefined ? 0 : Math.floor(this.#now() - this.#runningSince))
    );
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  start(): void {
    this.#runningSince ??= this.#now();
  }

  /** Stops at a reading already taken, so that the clock agrees with the log to the millisecond. */
  stopAt(elapsedMs: number): void {
    this.#banked = elapsedMs;
    this.#runningSince = undefined;
  }
}
