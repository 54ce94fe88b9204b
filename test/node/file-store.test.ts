import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { fileStore } from '../../src/node/storage/file-store.ts';
import { foldersOf, pathOf } from '../../src/node/storage/folders.ts';
import { scratchFile, scratchFolder } from '../support/cli.ts';

vi.mock('node:fs', { spy: true });

const { platform } = process;
const pretendToBe = (value) => Object.defineProperty(process, 'platform', { value });
const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

afterEach(() => {
  vi.resetAllMocks();
  pretendToBe(platform);
});

function storeInScratch() {
  const home = join(scratchFolder(), '我的 games');
  return { home, store: fileStore({ DEMINE_HOME: home }) };
}

describe('the file store', () => {
  it('creates nothing until it is written to', async () => {
    const { home, store } = storeInScratch();
    const answers = [
      store.read('a'),
      store.list('games'),
      store.append('a', 'b'),
      store.isLocked('a'),
      store.remove('a'),
    ];
    expect(await Promise.all(answers)).toEqual([undefined, [], false, false, undefined]);
    expect(fs.existsSync(home)).toBe(false);
  });

  it.runIf(platform === 'linux')('fails at once in a folder that takes no children', async () => {
    const writing = fileStore({ DEMINE_HOME: '/proc/demine' }).write('games/a', 'text');
    await expect(writing).rejects.toMatchObject({ code: 'cannot-write' });
  });

  it('writes, appends, lists and removes', async () => {
    const { store } = storeInScratch();
    await store.write('games/a', 'old');
    await store.write('games/a', '雷');
    expect([await store.append('games/a', '!'), await store.read('games/a')]).toEqual([true, '雷!']);
    expect(await store.list('games')).toEqual(['a']);
    await store.remove('games/a');
    expect(await store.list('games')).toEqual([]);
  });

  it('sets a file aside byte for byte, and never over an earlier one', async () => {
    const { store } = storeInScratch();
    await store.write('a', 'first');
    const first = await store.setAside('a');
    fs.writeFileSync(store.locate('a'), Uint8Array.of(0xff, 0, 0x80));
    const second = await store.setAside('a');
    expect([await store.read('a'), await store.read(first)]).toEqual([undefined, 'first']);
    expect([...fs.readFileSync(store.locate(second))]).toEqual([0xff, 0, 0x80]);
  });

  it.each(['utf8', 'utf16le'])('reads %s with a byte order mark', async (encoding) => {
    const path = scratchFile('a', Buffer.from('\ufeff{"雷":1}', encoding));
    expect(await fileStore({ DEMINE_HOME: join(path, '..') }).read('a')).toBe('{"雷":1}');
  });

  it.skipIf(platform === 'win32')('writes through a link, and keeps the permissions', async () => {
    const [home, target] = [scratchFolder(), scratchFile('dotfile', 'old')];
    fs.chmodSync(target, 0o600);
    fs.symlinkSync(target, join(home, 'settings.json'));
    await fileStore({ DEMINE_HOME: home }).write('settings.json', 'new');
    expect([fs.readFileSync(target, 'utf8'), fs.statSync(target).mode & 0o777]).toEqual(['new', 0o600]);
  });

  it.each(Object.entries({ writing: fs.writeFileSync, syncing: fs.fsyncSync, renaming: fs.renameSync }))(
    'keeps the old text, and no draft, if %s fails',
    async (_, call) => {
      const { home, store } = storeInScratch();
      await store.write('a', 'old');
      call.mockImplementationOnce(failing('ENOSPC'));
      await expect(store.write('a', 'new')).rejects.toMatchObject({
        code: 'cannot-write',
        data: { reason: 'ENOSPC' },
      });
      expect([await store.read('a'), fs.readdirSync(home)]).toEqual(['old', ['a']]);
    },
  );

  it('renames again when Windows says that a file is in use', async () => {
    const { store } = storeInScratch();
    pretendToBe('win32');
    fs.renameSync.mockImplementationOnce(failing('EPERM')).mockImplementationOnce(failing('EBUSY'));
    await store.write('a', 'new');
    expect(await store.read('a')).toBe('new');
  });

  it("keeps settings apart from games in the system's folders", () => {
    const folders = foldersOf({ DEMINE_HOME: '' });
    expect(pathOf(folders, 'settings.json.damaged')).toBe(join(folders.settings, 'settings.json.damaged'));
    expect(pathOf(folders, 'index.jsonl')).toBe(join(folders.data, 'index.jsonl'));
    expect(folders.settings).not.toBe(folders.data);
  });
});

describe('a lock', () => {
  it('goes to exactly one of those who ask at once, and is free when given back', async () => {
    const { home, store } = storeInScratch();
    const unlocks = (await Promise.all([1, 2, 3, 4].map(() => store.lock('game')))).filter(Boolean);
    expect([unlocks.length, await store.isLocked('game'), await store.isLocked('other')]).toEqual([
      1,
      true,
      false,
    ]);
    await unlocks[0]();
    expect([await store.isLocked('game'), fs.readdirSync(join(home, 'locks'))]).toEqual([false, []]);
  });

  it('can be waited for', async () => {
    const { store } = storeInScratch();
    setTimeout(await store.lock('settings'), 30);
    expect(await store.lock('settings', true)).toBeTypeOf('function');
  });

  /** Leaves the file that another process would. */
  function bid(home, pid, birth) {
    const path = join(home, 'locks', `game.${pid}.${birth}.token`);
    fs.mkdirSync(join(home, 'locks'), { recursive: true });
    fs.writeFileSync(path, '');
    return path;
  }

  it('ends with its process', async () => {
    const { home, store } = storeInScratch();
    const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    onTestFinished(() => void child.kill());
    const path = bid(home, child.pid, 'x');
    expect(await store.lock('game')).toBeUndefined();
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(await store.lock('game')).toBeTypeOf('function');
    expect(fs.existsSync(path)).toBe(false);
  });

  it("is not held by a later process that has the holder's id", async () => {
    const { home, store } = storeInScratch();
    bid(home, process.pid, '0a1b2c3d-77');
    fs.utimesSync(bid(home, process.pid, 'x'), 1000, 1000);
    expect(await store.isLocked('game')).toBe(false);
  });
});

it('removes the drafts that a crash left a day ago, and no other file', async () => {
  const { home, store } = storeInScratch();
  await store.write('games/a', '');
  const twoDaysAgo = Date.now() / 1000 - 2 * 86_400;
  for (const name of ['games/.demine-old.tmp', '.demine-old.tmp', '.notes.tmp']) {
    fs.writeFileSync(join(home, name), '');
    fs.utimesSync(join(home, name), twoDaysAgo, twoDaysAgo);
  }
  fs.writeFileSync(join(home, 'games/.demine-new.tmp'), '');
  await store.list('games');
  await store.write('settings.json', '');
  expect(fs.readdirSync(join(home, 'games')).sort()).toEqual(['.demine-new.tmp', 'a']);
  expect(fs.readdirSync(home).sort()).toEqual(['.notes.tmp', 'games', 'settings.json']);
});
