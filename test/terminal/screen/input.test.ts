import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputDecoder } from '../../../src/terminal/screen/device/input.ts';

function decode(...chunks) {
  const inputs = [];
  const decoder = new InputDecoder((input) => inputs.push(input));
  for (const chunk of chunks) decoder.feed(Buffer.from(chunk));
  decoder.giveUp();
  return inputs.map((input) => (input.kind === 'key' ? input.key : input));
}

const KEYS = [
  ['f', 'f'],
  ['F', 'F'],
  [' ', 'space'],
  ['\r', 'enter'],
  ['\x7f', 'backspace'],
  ['\x03', 'ctrl+c'],
  ['\x1bx', 'alt+x'],
  ['\x1b[A', 'up'],
  ['\x1bOD', 'left'],
  ['\x1b[1;2C', 'shift+right'],
  ['\x1b[1;5B', 'ctrl+down'],
  ['\x1b[d', 'shift+left'],
  ['\x1bOa', 'ctrl+up'],
  ['\x1b[Z', 'shift+tab'],
  ['\x1b[1~', 'home'],
  ['\x1b[6~', 'pagedown'],
  ['\x1bOQ', 'f2'],
  ['\x1b[24~', 'f12'],
  ['\x1b[[B', 'f2'],
  ['？', '?'],
  ['雷', '雷'],
];

const point = { x: 9, y: 4 };
const REPORTS = [
  ['\x1b[<0;10;5M', { kind: 'press', button: 'left', shift: false, ...point }],
  ['\x1b[<6;10;5m', { kind: 'release', button: 'right', shift: true, ...point }],
  ['\x1b[<33;10;5M', { kind: 'move', ...point }],
  ['\x1b[<64;10;5M', { kind: 'wheel', down: -1, right: 0, ...point }],
  ['\x1b[<69;10;5M', { kind: 'wheel', down: 0, right: 1, ...point }],
  ['\x1b[M!*%', { kind: 'press', button: 'middle', shift: false, ...point }],
  ['\x1b[O', { kind: 'blur' }],
  ['\x1b[200~nn\x1b[Aq雷\x1b[201~', { kind: 'paste', text: 'nn\x1b[Aq雷' }],
];

describe('the input decoder', () => {
  test.each([...KEYS, ...REPORTS])('reads %j', (bytes, expected) => {
    expect(decode(bytes)).toEqual([expected]);
  });

  test('takes an Escape that nothing follows for the key', () => {
    expect(decode('\x1b')).toEqual(['escape']);
    expect(decode('\x1b\x1b\x1b[A')).toEqual(['escape', 'escape', 'up']);
  });

  test('lets no byte of a legacy mouse report through as a key', () => {
    // Columns 81 and 195 are sent as "q" and as a byte that starts a UTF-8 character.
    expect(decode('\x1b[M"qn', [0x1b, 0x5b, 0x4d, 0x23, 0xe3, 0x6e], 'f')).toEqual([
      { kind: 'press', button: 'right', shift: false, x: 80, y: 77 },
      { kind: 'release', button: 'right', shift: false, x: 194, y: 77 },
      'f',
    ]);
  });

  test('drops unknown, broken and unfinished sequences whole', () => {
    expect(decode('\x1b[?62;22c\x1b[I\x1b[<0;12\x1b[A\x1b[<0;3;')).toEqual(['up']);
  });

  test('gives the same input wherever the bytes are cut', () => {
    const samples = fc.array(fc.constantFrom(...KEYS, ...REPORTS));
    fc.assert(
      fc.property(samples, (picked) => {
        const bytes = Buffer.from(picked.map(([text]) => text).join(''));
        expect(decode(...Array.from(bytes, (byte) => [byte]))).toEqual(picked.map(([, input]) => input));
      }),
    );
  });
});
