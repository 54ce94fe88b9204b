// Feeds the readers mutated files: npm run fuzz -- [--count N] [--seed TEXT] [FOLDER]
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { filesAt } from '../../src/node/list-files.ts';
import { sampleFiles } from '../../test/support/sample-files.ts';
import { runTrial, type Trial, trialAt } from './trial.ts';

const SLOWEST_MS = 1000;
const MOST_FAULTS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: 'string', default: '100000' }, seed: { type: 'string', default: 'fuzz' } },
});
const count = Number(values.count);
if (!Number.isInteger(count) || count < 1) {
  console.error('--count takes a whole number: npm run fuzz -- [--count N] [--seed TEXT] [FOLDER]');
  process.exit(2);
}

const given = positionals
  .flatMap((folder) => filesAt(resolve(process.env.INIT_CWD ?? '.', folder)))
  .map(({ path, name }): [string, Uint8Array] => [basename(name), readFileSync(path)]);
const files = [...sampleFiles(values.seed), ...given];
const results = new Map<string, number>();
let slowestMs = 0;
let faults = 0;
let done = 0;

for (; done < count && faults < MOST_FAULTS; done++) {
  const trial = trialAt(files, values.seed, done);
  try {
    // CPU time, so that a busy machine raises no false alarm.
    const before = process.cpuUsage();
    const result = runTrial(trial);
    const { user, system } = process.cpuUsage(before);
    const tookMs = (user + system) / 1000;
    results.set(result, (results.get(result) ?? 0) + 1);
    slowestMs = Math.max(slowestMs, tookMs);
    if (tookMs > SLOWEST_MS) throw new Error(`It took ${Math.round(tookMs)} ms`);
  } catch (error) {
    faults++;
    console.error(`Trial ${done}, kept as ${keep(trial)}:`, error);
  }
}

console.table(Object.fromEntries([...results].sort(([, one], [, other]) => other - one)));
console.log(
  `${done} mutations of ${files.length} files: ${faults} faults, the slowest ${Math.ceil(slowestMs)} ms`,
);
if (faults > 0) process.exitCode = 1;

function keep({ name, bytes }: Trial): string {
  const path = join(mkdtempSync(join(tmpdir(), 'demine-fuzz-')), name || 'unnamed');
  writeFileSync(path, bytes);
  return path;
}
