import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { LANGUAGES } from '../../../src/messages/language.ts';
import { describeNotice } from '../../../src/messages/storage/index.ts';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from '../../../src/play/storage/settings.ts';
import { NewerVersion, upgraded } from '../../../src/play/storage/stored-format.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';

function stored(content) {
  const text = typeof content === 'object' ? JSON.stringify(content) : content;
  const store = memoryStore(memoryDisk(text === undefined ? {} : { 'settings.json': text }));
  const notices = [];
  const tell = (notice) => notices.push(notice);
  return {
    store,
    notices,
    load: () => loadSettings(store, tell),
    save: (changes) => saveSettings(store, changes, tell),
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
    const [one, other] = [memoryStore(disk), memoryStore(disk)];
    await Promise.all([
      saveSettings(other, { mode: 'raw' }, expect.unreachable),
      ...['dark', 'light', 'classic'].map((theme) => saveSettings(one, { theme }, expect.unreachable)),
    ]);
    expect(await loadSettings(one, expect.unreachable)).toMatchObject({ mode: 'raw', theme: 'classic' });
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
    expect(describeNotice(notices[0], 'en')).toMatch(/^Not saving\. .*read-only/);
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
