// Installs Demine in the ways that users do, into a folder with an awkward name, and uses each copy.
// With `--git` it also installs from this repository's last commit, which builds it three more times.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = resolve(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'demine 扫雷 '));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

// What `npm run` passes down would point the inner npm at this project.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/i.test(name),
);
const env = { ...Object.fromEntries(inherited), DEMINE_HOME: join(scratch, 'home') };

const LIBRARY_USER = `
import { analyse, type BoardRecord, DemineError, Game, generate, LEVELS, type Status, toRecord } from 'demine';
const { layout } = generate({ ...LEVELS.beginner, seed: 'installed' });
const game = new Game(layout);
layout.mineAt.forEach((mine, cell) => mine || game.play({ action: 'open', cell }));
const status: Status = game.status;
// @ts-expect-error The types are real: they know the actions.
() => game.play({ action: 'dig', cell: 0 });
// An error's data follows from its code.
(error: unknown): number => (error instanceof DemineError && error.code === 'ragged-row' ? error.data.found : 0);
// @ts-expect-error
(error: unknown): string => (error instanceof DemineError && error.code === 'ragged-row' ? error.data.found : '');
// @ts-expect-error
(error: DemineError): string => (error.code === 'ragged-row' ? error.data.found : '');
// What compiled against 1.0.0 still does.
(error: unknown): string => (error instanceof DemineError && error.code !== 'cancelled' ? error.data.value : '');
class Own extends DemineError {}
(): DemineError => new Own('cancelled', {});
(): BoardRecord[] => [layout].map(toRecord);
() => [game.position].map(analyse);
console.log(status);
`;

function run([command, ...args]: readonly string[], cwd: string, input = ''): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, input, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

function newProject(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private":true,"type":"module"}');
  return folder;
}

function checkPlays(demine: readonly string[], cwd: string): void {
  assert.match(run([...demine, '--level', 'beginner', '--lang', 'en'], cwd, '5 5\nauto\n'), /You win/);
}

async function checkCommand(demine: string, cwd: string): Promise<void> {
  checkPlays([demine], cwd);
  const generate = [demine, 'generate', '--level', 'expert', '--count', '200', '--seed', 'threads', '--jobs'];
  assert.equal(run([...generate, '2'], cwd), run([...generate, '1'], cwd));
  const server = spawn(demine, ['web', '--no-open', '--port', '0'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))?.[0];
    assert.ok(address, 'demine web printed no address');
    assert.match(await (await fetch(address)).text(), /<title>Demine/);
  } finally {
    server.kill();
  }
}

async function checkDependency(name: string, source: string): Promise<void> {
  const project = newProject(name);
  run(['npm', 'install', source], project);
  await checkCommand(join(project, 'node_modules/.bin/demine'), project);
  writeFileSync(join(project, 'user.ts'), LIBRARY_USER);
  run(
    [
      process.execPath,
      join(root, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'user.ts',
    ],
    project,
  );
  assert.equal(run([process.execPath, 'user.js'], project), 'won\n');
  console.log(`${name}: plays, generates with threads, serves the page, and imports with types`);
}

const packed = newProject('packed');
run(['npm', 'pack', '--pack-destination', packed], root);
const tarball = join(packed, readdirSync(packed).filter((file) => file.endsWith('.tgz'))[0]);
await checkDependency('tarball', tarball);
const prefix = newProject('prefix');
run(['npm', 'install', '--global', '--prefix', prefix, tarball], scratch);
assert.match(readFileSync(join(prefix, 'share/man/man6/demine.6'), 'utf8'), /^\.TH DEMINE 6/m);
console.log('global tarball install: has the man page');

if (process.argv.includes('--git')) {
  const url = `git+${pathToFileURL(root)}`;
  await checkDependency('git dependency', url);
  const global = newProject('global');
  run(['npm', 'install', '--global', '--prefix', global, url], scratch);
  await checkCommand(join(global, 'bin/demine'), scratch);
  console.log('global git install: plays, generates with threads and serves the page');
  checkPlays(['npx', '--yes', url], newProject('npx'));
  console.log('npx from git: plays');
}
