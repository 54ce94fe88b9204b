// Kills the real command with SIGKILL while it saves, four copies at a time in one folder, and checks that
// every game whose result it had printed is in the history.
// Usage: npm run soak:kills [-- KILLS]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { coordinatesOf } from '../../src/core/grid.ts';
import { createRandom } from '../../src/core/random.ts';
import { generate } from '../../src/generator/generate.ts';
import { fingerprintOf } from '../../src/play/storage/fingerprint.ts';
import { parseGameFile, summaryOf } from '../../src/play/storage/game-file.ts';
import { CLI, demine, environment, jsonLines } from '../../test/support/cli.ts';
import { complaintsIn } from './complaints.ts';

const COPIES = 4;
const GAMES_SCRIPTED = 40;
const RESULT = /You win|Game over/g;

interface ScriptedGame {
  readonly fingerprint: string;
  readonly outcome: string;
  readonly input: string;
}

const random = createRandom('kills');
const home = mkdtempSync(join(tmpdir(), 'demine-kills-'));
const faults: string[] = [];

/** Opens cells in reading order; every other game steps over the mines. */
function scriptedGame(seed: string, index: number): ScriptedGame {
  const { layout } = generate({ ...LEVELS.beginner, mode: 'opening', seed, index, start: 0 });
  const game = new Game(layout);
  let input = '';
  for (const [cell, mine] of layout.mineAt.entries()) {
    if ((mine && index % 2 === 0) || game.play({ action: 'open', cell }).refusal) continue;
    input += `${coordinatesOf(layout, cell).join(' ')}\n`;
  }
  return { fingerprint: fingerprintOf(layout), outcome: game.status, input };
}

/** Gives the games whose result was printed. With its input all waiting, the command does little but save. */
async function playUntilKilled(seed: string): Promise<ScriptedGame[]> {
  const games = Array.from({ length: GAMES_SCRIPTED }, (_, index) => scriptedGame(seed, index));
  const args = [CLI, '--plain', '--level', 'beginner', '--mode', 'opening', '--seed', seed];
  const child = spawn(process.execPath, args, { env: environment(home) });
  const resultsFirst = 1 + random.below(5);
  let output = '';
  let timer: NodeJS.Timeout | undefined;
  const results = (): number => output.match(RESULT)?.length ?? 0;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (!timer && results() >= resultsFirst)
      timer = setTimeout(() => child.kill('SIGKILL'), random.below(40));
  });
  const stderr = text(child.stderr);
  child.stdin.write(games.map(({ input }) => input).join('1\n'));
  const [, signal] = await once(child, 'close');
  faults.push(...complaintsIn(await stderr).map((line) => `${seed} said: ${line}`));
  if (signal !== 'SIGKILL') faults.push(`${seed} ended by itself`);
  return games.slice(0, results());
}

function namesIn(folder: string, ending: string): string[] {
  return readdirSync(join(home, folder)).filter((name) => name.endsWith(ending));
}

const textOf = (...path: string[]): string => readFileSync(join(home, ...path), 'utf8');

function runQuietly(args: string[], input = ''): string {
  const { status, stdout, stderr } = demine(args, { home, input });
  if (status !== 0 || complaintsIn(stderr).length > 0)
    faults.push(`demine ${args.join(' ')} ended with ${status}: ${stderr}`);
  return stdout;
}

const rounds = Math.ceil(Number(process.argv[2] ?? 200) / COPIES);
const printed: ScriptedGame[] = [];
let unfiled = 0;
for (let round = 0; round < rounds; round++) {
  const seeds = Array.from({ length: COPIES }, (_, copy) => `kill ${round} ${copy}`);
  printed.push(...(await Promise.all(seeds.map(playUntilKilled))).flat());
  unfiled += namesIn('unfinished', '.jsonl').filter((name) =>
    /"ended"/.test(textOf('unfinished', name)),
  ).length;
  runQuietly(['history', '--json']);
  runQuietly(['--plain'], '2\n1\nquit\n');
}

const rows = jsonLines(runQuietly(['history', '--json']));
const kept = rows.map(({ id }) => summaryOf(parseGameFile(textOf('games', `${id}.demine`))));
for (const [index, { id, outcome, timeMs }] of kept.entries()) {
  if (rows[index].outcome !== outcome || rows[index].timeMs !== timeMs)
    faults.push(`${id} is listed wrongly`);
}
const outcomes = new Map(kept.map(({ fingerprint, outcome }) => [fingerprint, outcome]));
const lost = printed.filter(({ fingerprint, outcome }) => outcomes.get(fingerprint) !== outcome);
console.table({
  kills: rounds * COPIES,
  'in the middle of writing a file': namesIn('games', '.tmp').length + namesIn('unfinished', '.tmp').length,
  'between a last move and the end of its filing': unfiled,
  'results printed': printed.length,
  'of those, missing from the history': lost.length,
  'games listed twice': kept.length - outcomes.size,
  'other faults': faults.length,
});
if (lost.length + faults.length === 0 && kept.length === outcomes.size) rmSync(home, { recursive: true });
else {
  console.error([...faults, `The data is left in ${home}`].join('\n'));
  process.exitCode = 1;
}
