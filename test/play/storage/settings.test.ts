import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { LANGUAGES } from '../../../src/messages/language.ts';
import { describeNotice } from '../../../src/messages/storage/index.ts';
import { Keeper } from '../../../src/play/storage/keeper.ts';
import { DEFAULT_SETTINGS, loadSettings } from '../../../src/play/storage/settings.ts';
import { NewerVersion, upgraded } from '../../../src/play/storage/stored-format.ts';
import { testHost } from '../../support/host.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';
import { machine } from './support.ts';

function stored(content) {
  const text = typeof content === 'object' ? JSON.stringify(content) : content;
  const store = memoryStore(memoryDisk(text === undefined ? {} : { 'settings.json': text }));
  const notices = [];
  const tell = (notice) => notices.push(notice);
  return {
    store,
    notices,
    load: () => loadSettings(store, tell),
    save: (changes) => new Keeper(store, testHost(), tell).settings.save(changes),
    fields: () => JSON.parse(store.files.get('settings.json')),
  };
}

describe('settings', () => {
  it.each([undefined, '', '{}', '{"mode":null}'])(
    'are the defaults for %j, and loading writes nothing',
    async (text) => {
      const { load, notices, store } = stored(text);
      expect([await load(), notices, store.files.get('settings.json')]).toEqual([DEFAULT_SETTINGS, [], text]);
    },
  );

  it('come back as saved, and a field can be unset', async () => {
    const { load, save, fields } = stored();
    const settings = {
      board: { width: 12, height: 7, mines: 9 },
      mode: 'safe',
      theme: 'colour-blind',
      language: 'zh-Hant',
      questionMarks: true,
      keys: { flag: ['m', 'ctrl+f'], undo: [] },
      longPressMs: 500,
    };
    await save(settings);
    expect(await load()).toEqual(settings);
    await save({ board: LEVELS.expert, mode: undefined });
    expect(fields()).toEqual({
      format: 'demine-settings',
      version: 1,
      ...settings,
      board: 'expert',
      mode: undefined,
    });
  });

  it('are read as people write them', async () => {
    const { load, notices } = stored({
      board: ' Ｅxpert',
      theme: 'Colorblind',
      language: 'zh_TW',
      keys: { flag: 'm' },
    });
    expect(await load()).toMatchObject({
      board: LEVELS.expert,
      theme: 'colour-blind',
      language: 'zh-Hant',
      keys: { flag: ['m'] },
    });
    expect(notices).toEqual([]);
  });

  it.each([
    ['board', { width: 10, height: 19, mines: 846 }],
    ['board', { width: 1001, height: 2, mines: 1 }],
    ['board', 'constructor'],
    ['mode', 'given'],
    ['language', 'fr'],
    ['questionMarks', 'no'],
    ['keys', ['f']],
    ['longPressMs', 0],
  ])('fall back alone on a %s of %j, which stays in the file', async (field, value) => {
    const { load, save, fields, notices } = stored({ theme: 'light', [field]: value });
    expect(await load()).toEqual({ ...DEFAULT_SETTINGS, theme: 'light' });
    expect(notices).toEqual([
      { code: 'bad-setting', path: 'settings.json', field, value: JSON.stringify(value) },
    ]);
    await save({ theme: 'dark' });
    expect(fields()[field]).toEqual(value);
  });

  it('keep the good keys beside a bad one, and show its name as text', async () => {
    const { load, notices } = stored({ keys: { flag: ['m'], '\x1b[2J': 7 } });
    expect((await load()).keys).toEqual({ flag: ['m'] });
    for (const language of LANGUAGES)
      expect(describeNotice(notices[0], language)).toContain('keys.\ufffd[2J');
  });

  it('keep unknown keys through a rewrite', async () => {
    const { save, fields } = stored({ future: { a: [1] } });
    await save({ theme: 'dark' });
    expect(fields()).toMatchObject({ future: { a: [1] }, theme: 'dark' });
  });

  it("keep every copy's change, and one copy's changes in order", async () => {
    const disk = memoryDisk();
    const [one, other] = [0, 1].map(
      () => new Keeper(memoryStore(disk), testHost(), expect.unreachable).settings,
    );
    await Promise.all([
      other.save({ mode: 'raw' }),
      ...['dark', 'light', 'classic'].map((theme) => one.save({ theme })),
    ]);
    expect(await loadSettings(memoryStore(disk), expect.unreachable)).toMatchObject({
      mode: 'raw',
      theme: 'classic',
    });
  });

  it.each(['{"theme":"dark",}', '[]', '{"format":"other"}', '{"version":"1"}'])(
    'set %s aside before saving',
    async (text) => {
      const { save, store, notices, fields } = stored(text);
      await save({ mode: 'safe' });
      expect(notices).toMatchObject([{ code: 'damaged' }]);
      expect([store.files.get('settings.json.damaged'), fields().mode]).toEqual([text, 'safe']);
    },
  );

  it('name the line where their JSON breaks', async () => {
    const { load, notices } = stored('{\r\n"theme": "dark"\r\n"mode": "safe"\r\n}');
    await load();
    expect(describeNotice(notices[0], 'en')).toMatch(/set aside as settings\.json\.damaged\. .* line 3\.$/);
  });

  it("leave a newer version's file alone", async () => {
    const { load, save, fields, notices } = stored({ version: 2, theme: 'dark' });
    expect(await load()).toEqual(DEFAULT_SETTINGS);
    await save({ theme: 'light' });
    expect(fields()).toEqual({ version: 2, theme: 'dark' });
    expect(notices.map(({ code }) => code)).toEqual(['newer', 'newer']);
  });

  it('say so when they cannot be saved', async () => {
    const { save, store, notices } = stored();
    store.failure = 'EROFS';
    await save({ theme: 'dark' });
    expect(describeNotice(notices[0], 'en')).toMatch(/^Not saving the settings\. .*read-only/);
  });
});

describe('migrations', () => {
  const step = (name) => (older) => ({ ...older, steps: older.steps + name });
  const format = { name: 'sample', migrations: [step('a'), step('b')] };

  it.each([
    [1, 'ab'],
    [2, 'b'],
    [3, ''],
  ])('bring version %i up to date in order', (version, steps) => {
    expect(upgraded(format, { format: 'sample', version, steps: '' })).toEqual({
      format: 'sample',
      version: 3,
      steps,
    });
  });

  it('refuse a later version', () => {
    expect(() => upgraded(format, { format: 'sample', version: 4 })).toThrow(NewerVersion);
  });
});

it('a misspelt key gets a notice, and a comment none', async () => {
  const notices = [];
  const text = '{"//": "mine", "thme": "dark"}';
  await loadSettings(memoryStore(memoryDisk({ 'settings.json': text })), (notice) => notices.push(notice));
  expect(notices).toMatchObject([
    { code: 'unknown-setting', field: 'thme', known: expect.arrayContaining(['theme']) },
  ]);
});

it('keys rebound in two copies both survive, and of two uses of one key the later stands', async () => {
  const { start } = machine({ 'settings.json': '{"keys":{"undo":"z"}}' });
  const [one, other] = [start(), start()];
  const before = await loadSettings(one.store, expect.unreachable);
  const rebind = async ({ keeper, store }, keys) => {
    await keeper.settings.save({ keys }, before);
    return (await loadSettings(store, expect.unreachable)).keys;
  };
  await rebind(one, { ...before.keys, flag: ['x'], odds: ['y'] });
  expect(await rebind(other, { ...before.keys, hint: ['y'] })).toEqual({
    undo: ['z'],
    flag: ['x'],
    hint: ['y'],
  });
  expect(await rebind(other, {})).toEqual({});
});

describe('after storage has failed', () => {
  async function failed() {
    const made = machine();
    const copy = made.start();
    copy.store.failure = 'ENOSPC';
    await copy.keeper.settings.save({ theme: 'dark' });
    const recover = async () => {
      copy.store.failure = undefined;
      made.host.pass(5000);
      copy.keeper.tick();
      await new Promise(setImmediate);
      return describeNotice(copy.notices.at(-1), 'en');
    };
    return { ...made, ...copy, recover };
  }

  it.each([true, false])(
    'the settings are saved before nothing is said to be lost (a game: %s)',
    async (plays) => {
      const { begin, keeper, files, recover } = await failed();
      if (plays) begin();
      await keeper.flush();
      expect(await recover()).toBe('Saving works again, and nothing was lost.');
      expect(files.get('settings.json')).toContain('dark');
    },
  );

  it('settings that still cannot be saved are told of, and hold up no game', async () => {
    const { begin, keeper, store, recover } = await failed();
    begin();
    await keeper.flush();
    const { write } = store;
    store.write = (name, text) =>
      name === 'settings.json' ? Promise.reject(new Error('EROFS')) : write(name, text);
    expect(await recover()).toMatch(/settings are still not saved/);
    expect(keeper.isSaving).toBe(true);
  });
});
