// npm run bench [-- SUITE...]. Each suite runs in a process of its own, so that none warms or litters another's.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { basename } from 'node:path';

const modules = import.meta.glob<{ run: () => void | Promise<void> }>('./suites/*.ts');
const suites = new Map(Object.entries(modules).map(([path, load]) => [basename(path, '.ts'), load]));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.has(name));

if (unknown) {
  console.error(`There is no suite "${unknown}"; the suites are ${[...suites.keys()].join(', ')}.`);
  process.exitCode = 2;
} else if (asked.length === 1) {
  console.log(`\n== ${asked[0]} (Node ${process.versions.node}, ${cpus()[0]?.model})`);
  // Not awaited at the top level: a suite's chunk may import this one, and each would wait for the other.
  suites
    .get(asked[0])?.()
    .then((suite) => suite.run());
} else {
  for (const name of asked.length > 0 ? asked : suites.keys()) {
    const { status } = spawnSync(process.execPath, [process.argv[1], name], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
