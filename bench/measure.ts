import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Bench } from 'tinybench';

export const CLI = resolve('dist/cli.js');

/** Extra certificates add to every Node start, and would flatter any ratio to a bare one. */
export const CLEAN_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export interface Target {
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Prints a figure beside its target. */
export function report(label: string, value: number, unit: string, { atMost, atLeast }: Target = {}): void {
  const figure = `${Number(value.toPrecision(value >= 1000 ? 6 : 4))} ${unit}`;
  const bounds = [
    atLeast === undefined ? '' : `at least ${atLeast}`,
    atMost === undefined ? '' : `at most ${atMost}`,
  ];
  const target = bounds.filter(Boolean).join(', ');
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  console.log(
    `${label.padEnd(62)} ${figure.padEnd(18)} ${target && `${isMet ? 'met' : 'MISSED'}: ${target}`}`.trimEnd(),
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/** The median time of one call, after warming up. */
export function medianMs(work: () => unknown, seconds = 1): number {
  const bench = new Bench({ time: seconds * 1000, iterations: 5, warmupIterations: 2, throws: true });
  const [{ result }] = bench.add('work', work).runSync();
  if (result.state !== 'completed') throw new Error(`The measurement ended as "${result.state}"`);
  return result.latency.p50;
}

/** The CPU time of one call, which other load on the machine disturbs less than it does the clock. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** One run of `node -e 0`. */
export function bareStartMs(): number {
  const before = performance.now();
  spawnSync(process.execPath, ['-e', '0'], { env: CLEAN_ENV });
  return performance.now() - before;
}

/** A folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
