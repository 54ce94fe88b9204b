import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { writeContent } from '../../src/formats/write.ts';
import { demine, scratchFolder } from '../support/cli.ts';
import { playedGame, replayOf, waitsOf } from '../support/simulated-player.ts';

const GAMES = 14;

/** Replays of a player who is slow at reduced patterns, in a folder whose name a shell would split. */
function replayFolder() {
  const folder = join(scratchFolder(), 'my games');
  const random = createRandom('files');
  mkdirSync(folder);
  const replays = Array.from({ length: GAMES }, (_, index) => {
    const game = playedGame(`file ${index}`);
    const waits = waitsOf(game, random, (skill) => (skill === 'reduction' ? 6 : 1));
    const replay = replayOf(game, waits, Date.UTC(2026, 0, 1 + index));
    writeFileSync(
      join(folder, `${index}.demine`),
      writeContent({ kind: 'replay', format: 'demine', replay }, 'demine'),
    );
    return replay;
  });
  return { folder, replays };
}

test('files are coached without being imported, past a bad one, and give what their import gives', () => {
  const { folder, replays } = replayFolder();
  const home = scratchFolder();
  const direct = JSON.parse(demine(['coach', folder, join(folder, '0.demine'), '--json'], { home }).stdout);
  expect(direct).toMatchObject({
    games: GAMES,
    timeMs: replays.reduce((sum, { events }) => sum + events.at(-1).timeMs, 0),
    findings: [{ skill: 'reduction' }],
  });
  expect(demine(['coach'], { home }).stdout).toContain('needs games');

  demine(['history', '--import', folder], { home });
  expect(JSON.parse(demine(['coach', '--json'], { home }).stdout).skills).toEqual(direct.skills);

  writeFileSync(join(folder, 'bad.avf'), 'no replay');
  const { status, stdout, stderr } = demine(['coach', folder], { home });
  expect([status, stderr]).toEqual([1, expect.stringContaining('bad.avf')]);
  expect(stdout).toMatch(
    /1\. Reduced pattern\n +You lose [\d.]+ s a game.*demine replay ".*my games.\d+\.demine" --at [\d.]+.*--drill reduction/s,
  );

  const hostile = join(folder, '..', 'a”;$(run)');
  renameSync(folder, hostile);
  const commands = demine(['coach', hostile], { home }).stdout.match(/demine replay .*/g);
  expect(new Set(commands.map((command) => command.replace(/[\d.]+$/, '')))).toEqual(
    new Set(['demine replay FILE --at ']),
  );
});
