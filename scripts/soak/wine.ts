// Runs the built command with Node for Windows under Wine: the plain game, several copies on one history,
// export, import and threads. Wine has Windows' paths, files and locks, but not its console.
// Usage: npm run soak:wine -- NODE.EXE...
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { coordinatesOf } from '../../src/core/grid.ts';
import { generate } from '../../src/generator/generate.ts';
import { gameText } from '../../src/messages/game/index.ts';
import type { Language } from '../../src/messages/language.ts';
import { CLI, demine, jsonLines } from '../../test/support/cli.ts';

const COPIES = 4;
const GAMES_EACH = 5;

const scratch = mkdtempSync(join(tmpdir(), 'demine-wine-'));
const wineEnvironment = {
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  WINEPREFIX: join(scratch, 'prefix'),
  WINEDEBUG: '-all',
  // Without these two, a new prefix offers to download them.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};

const onWindows = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

function wine(program: string, ...args: string[]): void {
  const { status, error } = spawnSync(program, args, { env: wineEnvironment, stdio: 'ignore' });
  assert.equal(status, 0, `${program} failed: ${error?.message ?? status}`);
}

/** Gives the output of a run that must go well. All three streams are files, as Node cannot use Wine's pipes. */
async function run(node: string, args: string[], home: string, input = ''): Promise<string> {
  const folder = mkdtempSync(join(scratch, 'run-'));
  const [stdin, stdout, stderr] = ['in', 'out', 'errors'].map((name) => join(folder, name));
  writeFileSync(stdin, input.replaceAll('\n', '\r\n'));
  const stdio = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];
  const env = { ...wineEnvironment, DEMINE_HOME: onWindows(home) };
  const [status] = await once(spawn('wine', [node, ...args], { env, stdio }), 'exit');
  for (const descriptor of stdio) closeSync(descriptor);
  assert.equal(status, 0, `${args.join(' ')}: ${readFileSync(stderr, 'utf8')}`);
  return readFileSync(stdout, 'utf8');
}

/** What a player types to win the first games of a seed. */
function winningInput(seed: string, games: number): string {
  const inputOf = (index: number): string => {
    const { layout } = generate({ ...LEVELS.beginner, mode: 'opening', seed, index, start: 0 });
    const game = new Game(layout);
    const opened = [...layout.mineAt.keys()].filter(
      (cell) => !layout.mineAt[cell] && !game.play({ action: 'open', cell }).refusal,
    );
    return opened.map((cell) => `${coordinatesOf(layout, cell).join(' ')}\n`).join('');
  };
  return Array.from({ length: games }, (_, index) => inputOf(index)).join('new\n');
}

async function tryNode(node: string): Promise<void> {
  const homes = mkdtempSync(join(scratch, '扫雷 games-'));
  const [home, otherHome, exported] = ['one', 'other', '历史.jsonl'].map((name) => join(homes, name));
  const command = (args: string[], where = home, input = ''): Promise<string> =>
    run(node, [onWindows(CLI), ...args], where, input);
  const play = (seed: string, games: number, language: Language): Promise<string> =>
    command(
      ['--plain', '--mode', 'opening', '--seed', seed, '--lang', language],
      home,
      winningInput(seed, games),
    );
  const historyOf = async (where: string): Promise<{ id: string; outcome: string }[]> =>
    jsonLines(await command(['history', '--json'], where));

  console.log((await run(node, ['-p', 'process.version + " on " + process.platform'], home)).trim());

  for (const language of ['en', 'zh-Hans'] as const) {
    const output = await play(language, 1, language);
    assert.ok(output.includes(gameText[language].won), `The game ended in: ${output.slice(-500)}`);
  }
  console.log('  The plain game is won in English and in Chinese');

  await Promise.all(Array.from({ length: COPIES }, (_, copy) => play(`copy ${copy}`, GAMES_EACH, 'en')));
  const history = await historyOf(home);
  const outcomes = history.map(({ outcome }) => outcome);
  assert.deepEqual(outcomes, Array(2 + COPIES * GAMES_EACH).fill('won'));
  console.log(`  ${COPIES} copies at once put all their games in one history`);

  await command(['history', '--export', onWindows(exported)]);
  for (const _ of ['first', 'again']) {
    await command(['history', '--import', onWindows(exported)], otherHome);
    assert.deepEqual(await historyOf(otherHome), history);
  }
  console.log('  The history is exported, and imported twice without duplicates');

  const boards = ['generate', '--level', 'expert', '--count', '12', '--seed', 'wine', '--json'];
  assert.equal(await command([...boards, '--jobs', '3']), demine(boards, { home }).stdout);
  const games = ['simulate', '--games', '200', '--seed', 'wine', '--json'];
  const winsIn = (output: string): number => JSON.parse(output).wins;
  assert.equal(winsIn(await command([...games, '--jobs', '3'])), winsIn(demine(games, { home }).stdout));
  console.log('  Three threads give the boards and the wins that this system does');
}

const nodes = process.argv.slice(2);
try {
  assert.ok(nodes.length > 0, 'Give the path of a node.exe.');
  wine('wineboot', '--init');
  wine('winecfg', '-v', 'win10');
  for (const node of nodes) await tryNode(node);
} finally {
  spawnSync('wineserver', ['--wait'], { env: wineEnvironment });
  rmSync(scratch, { recursive: true, force: true });
}
