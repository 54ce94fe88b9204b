import { describe, expect, test } from 'vitest';
import { keyLabel } from '../../src/messages/keys/index.ts';
import { GAME_KEYS, Keymap, keyFaults, keyName, VIEWER_KEYS } from '../../src/play/keys.ts';

test.each([GAME_KEYS, VIEWER_KEYS])(
  'each default key has one action, and is a name that a key can have',
  (table) => {
    const keys = Object.values(table).flat();
    expect(new Set(keys).size).toBe(keys.length);
    const rebound = new Keymap(table, table);
    expect(Object.fromEntries(rebound.actions.map((action) => [action, rebound.keysFor(action)]))).toEqual(
      table,
    );
  },
);

test.each([
  ['ArrowLeft', { shift: true }, 'shift+left'],
  [' ', {}, 'space'],
  ['H', { shift: true }, 'H'],
  ['R', { ctrl: true }, 'ctrl+r'],
  ['！', {}, '!'],
  ['Shift', { shift: true }, undefined],
])('the key %j with %j is named %s', (key, modifiers, name) => {
  expect(keyName(key, modifiers)).toBe(name);
});

describe('rebinding', () => {
  test('replaces the keys of an action, and takes them from any other', () => {
    const keys = new Keymap(GAME_KEYS, { flag: ['d', 'x'], solver: [] });
    expect(['d', 'x', 'f', '!'].map((key) => keys.actionFor(key))).toEqual([
      'flag',
      'flag',
      undefined,
      undefined,
    ]);
    expect(keys.keysFor('right')).toEqual(['right', 'l']);
  });

  test.each([
    ['Ctrl+R', 'ctrl+r'],
    ['control-r', 'ctrl+r'],
    [' shift + Left ', 'shift+left'],
    ['shift+x', 'X'],
    ['Esc', 'escape'],
    ['Page Up', 'pageup'],
    [' ', 'space'],
    ['+', '+'],
    ['alt++', 'alt++'],
    ['ｃｔｒｌ＋ｘ', 'ctrl+x'],
  ])('reads %j as %s', (written, key) => {
    expect(new Keymap(GAME_KEYS, { hint: [written] }).keysFor('hint')).toEqual([key]);
  });

  test('leaves out what it cannot use, and says what that is', () => {
    const rebindings = { open: ['spcae'], quit: ['ctrl+c', 'Q'], constructor: ['x'], faster: ['.'] };
    const keys = new Keymap(GAME_KEYS, rebindings);
    expect([keys.keysFor('open'), keys.keysFor('quit')]).toEqual([['space', 'enter'], ['Q']]);
    expect(keyFaults(rebindings)).toEqual([
      { action: 'open', key: 'spcae' },
      { action: 'quit', key: 'ctrl+c' },
      { action: 'constructor' },
    ]);
  });
});

test('keys are shown as they are printed on a keyboard', () => {
  expect(['shift+left', 'escape', 'f', 'f2', 'space'].map((key) => keyLabel(key, 'zh-Hans'))).toEqual([
    'Shift+←',
    'Esc',
    'f',
    'F2',
    '空格',
  ]);
});
