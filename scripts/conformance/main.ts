// Checks the engine against a folder of reference data: npm run conformance -- DIR
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkFiles } from './files.ts';
import { checkOptimal } from './optimal.ts';
import { checkPositions } from './positions.ts';
import { checkScreenshots } from './screenshots.ts';

/** Yields each case's name and what is wrong with it, or `undefined` if it agrees with the reference. */
export type Check = (folder: string) => Iterable<Case> | AsyncIterable<Case>;
type Case = readonly [name: string, fault: string | undefined];

const CHECKS: Record<string, Check> = {
  positions: checkPositions,
  optimal: checkOptimal,
  files: checkFiles,
  screenshots: checkScreenshots,
};

const [argument] = process.argv.slice(2);
const folder = resolve(process.env.INIT_CWD ?? '.', argument ?? '');
if (!argument || !existsSync(folder)) {
  console.error('Name the folder of reference data: npm run conformance -- DIR');
  process.exit(2);
}

for (const [subject, check] of Object.entries(CHECKS)) {
  const cases: Case[] = [];
  for await (const each of check(folder)) cases.push(each);
  const faults = cases.filter(([, fault]) => fault !== undefined);
  for (const [name, fault] of faults) console.error(`${subject}: ${name}: ${fault}`);
  console.log(`${subject}: ${cases.length - faults.length} of ${cases.length} agree`);
  if (faults.length > 0 || cases.length === 0) process.exitCode = 1;
}
