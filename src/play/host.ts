import type { Runner } from './tasks.ts';

/** All that a game needs from the world outside. */
export interface Host {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Unpredictable lower-case letters and digits, for seeds and ids; at least 12 of them. */
  randomText(): string;
  /** Resolves after so long, or as soon as the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
  /** Resolves once waiting input has had its turn. Long work that no worker can do calls it now and then. */
  giveWay(): Promise<void>;
  readonly runner: Runner;
}
