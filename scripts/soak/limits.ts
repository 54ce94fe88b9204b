// Runs the built command at and past each stated limit, with a small heap, and prints what each run cost.
// Usage: npm run soak:limits [-- PART-OF-A-NAME]
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Trial, trials } from './limit-trials.ts';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const HEAP_MB = 256;
const MOST_MB = 500;

/** Has the command report its own cost, on a fourth stream. Processor time holds up on a busy machine. */
const METER = `data:text/javascript,
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

interface Row {
  readonly trial: string;
  readonly cpuSeconds?: number;
  readonly peakMB?: number;
  readonly fault: string;
}

function attempt(trial: Trial, folder: string): Row {
  const [input, output] = [join(folder, 'input'), join(folder, 'output')];
  writeFileSync(input, trial.input?.() ?? '');
  const files = [openSync(input, 'r'), openSync(output, 'w')];
  const result = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, '--import', METER, CLI, ...trial.command.split(' '), '--lang=en'],
    { cwd: folder, env: { DEMINE_HOME: join(folder, 'home') }, stdio: [...files, 'pipe', 'pipe'] },
  );
  for (const file of files) closeSync(file);
  const meter = String(result.output[3]);
  if (meter === '') return { trial: trial.name, fault: `died of ${result.signal ?? result.status}` };
  const usage: NodeJS.ResourceUsage = JSON.parse(meter);
  const cpuSeconds = Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e4) / 100;
  const peakMB = Math.round(usage.maxRSS / 1024);
  const { status = 0, says, mostSeconds = Infinity } = trial;
  const faults = [
    result.status !== status && `status ${result.status}`,
    !says.test(readFileSync(output, 'utf8') + result.stderr) && `does not say ${says}`,
    cpuSeconds > mostSeconds && `over ${mostSeconds} s`,
    peakMB > MOST_MB && `over ${MOST_MB} MB`,
  ];
  return { trial: trial.name, cpuSeconds, peakMB, fault: faults.filter(Boolean).join(', ') };
}

const chosen = trials().filter(({ name }) => name.includes(process.argv[2] ?? ''));
if (chosen.length === 0) {
  console.error(`No trial's name holds "${process.argv[2]}".`);
  process.exit(2);
}
const rows = chosen.map((trial) => {
  const folder = mkdtempSync(join(tmpdir(), 'demine-limits-'));
  try {
    console.error(trial.name);
    return attempt(trial, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
console.table(rows);
if (rows.some(({ fault }) => fault !== '')) process.exitCode = 1;
