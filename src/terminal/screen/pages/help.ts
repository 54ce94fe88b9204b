// The help pages. They list the keys as they are bound now.
import { keyLabel, keyText } from '../../../messages/keys/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import { padToWidth, textWidth, wrapText } from '../../text-width.ts';
import type { App } from '../app.ts';
import { mainKey } from '../bars.ts';
import { type Span, widthOf } from '../drawing.ts';
import type { Tile } from '../look/look.ts';
import { type Paragraph, say } from '../panel.ts';
import { TextPage } from './text-page.ts';

type Entry = readonly [keys: string, meaning: string];

const BLANK: Paragraph = [];
const GAP = '  ';
const DIRECTIONS = ['left', 'down', 'up', 'right'] as const;
const TEXT_WIDTH = 78;

export function gameHelp(app: App): TextPage {
  const { gameKeys, language, look } = app;
  const text = app.text.help;
  const names = keyText[language].game;
  const entryOf = (action: GameAction): Entry => [labelOf(app, gameKeys.keysFor(action)), names[action]];
  const moves: Entry[] = [
    [directionKeys(app, ''), app.text.move],
    [directionKeys(app, 'edge-'), text.edge],
    [directionKeys(app, 'leap-'), text.leap],
  ];
  const others = gameKeys.actions.filter((action) => !/(^|-)(up|down|left|right)$/.test(action));
  const { flag, hidden, mine, hit, 'wrong-flag': wrongFlag } = look.covered[0];
  const tiles = { hidden, flag, mine, hit, wrongFlag, clue: look.clues[2], safe: look.safe };
  const legend = Object.entries(tiles).map(([name, tile]) =>
    swatch(tile, text.tiles[name as keyof typeof tiles]),
  );
  return new TextPage(app, names.help, (room) => {
    const width = Math.min(room, TEXT_WIDTH);
    return [
      ...say('text', ...text.rules.flatMap((line) => wrapText(line, width))),
      BLANK,
      ...table(moves, 1, width),
      ...table(others.map(entryOf), 2, width),
      BLANK,
      ...say('accent', text.mouseTitle),
      ...table(text.mouse(mainKey(gameKeys, 'flag-mode', language)), 1, width),
      BLANK,
      ...say('accent', text.boardTitle),
      ...inColumns(legend, 2, width),
      BLANK,
      ...say('faint', ...text.notes.flatMap((line) => wrapText(line, width))),
    ];
  });
}

export function viewerHelp(app: App): TextPage {
  const { viewerKeys, language } = app;
  const names = keyText[language].viewer;
  const entries = viewerKeys.actions.map(
    (action): Entry => [labelOf(app, viewerKeys.keysFor(action)), names[action]],
  );
  return new TextPage(app, names.help, (width) => [
    ...table(entries, 1, width),
    BLANK,
    ...say('faint', ...wrapText(app.text.help.viewer, Math.min(width, TEXT_WIDTH))),
  ]);
}

function labelOf({ language }: App, keys: readonly string[]): string {
  return keys.map((key) => keyLabel(key, language)).join(' ');
}

/** The keys of four directions, a set at a time: `←↓↑→ hjkl aswd`. A modifier that all share is named once. */
function directionKeys({ gameKeys, language }: App, kind: '' | 'edge-' | 'leap-'): string {
  const lists = DIRECTIONS.map((direction) => gameKeys.keysFor(`${kind}${direction}`));
  const sets = Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, index) => {
    const labels = lists.flatMap((keys) => (index < keys.length ? keyLabel(keys[index], language) : []));
    const modifier = /^.+\+(?=.)/.exec(labels[0])?.[0] ?? '';
    const isShort = labels.every(
      (label) => label.startsWith(modifier) && label.length === modifier.length + 1,
    );
    return isShort ? modifier + labels.map((label) => label.slice(-1)).join('') : labels.join(' ');
  });
  // These four go by their order on the keyboard.
  return sets.join(GAP).replace(/\b(a)(s)(w)(d)\b/gi, '$3$1$2$4');
}

function swatch({ glyph, style }: Tile, meaning: string): Span[] {
  return [
    { text: ` ${glyph} `, tone: style },
    { text: ` ${meaning}`, tone: 'text' },
  ];
}

function table(entries: readonly Entry[], columns: number, width: number): Paragraph[] {
  const nameWidth = Math.max(...entries.map(([, meaning]) => textWidth(meaning)));
  const cells = entries.map(([keys, meaning]): Span[] => [
    { text: padToWidth(meaning, nameWidth) + GAP, tone: 'text' },
    { text: keys, tone: 'accent' },
  ]);
  if (cells.every((cell) => widthOf(cell) <= width)) return inColumns(cells, columns, width);
  return entries.flatMap(([keys, meaning]) => [
    ...say('text', meaning),
    ...say('accent', ...wrapText(keys, width - GAP.length).map((line) => GAP + line)),
  ]);
}

/** Side by side if they fit, reading down each column. */
function inColumns(cells: readonly Span[][], columns: number, width: number): Paragraph[] {
  const half = Math.ceil(cells.length / 2);
  const [left, right] = [cells.slice(0, half), cells.slice(half)];
  const leftWidth = Math.max(...left.map(widthOf)) + GAP.length;
  if (columns === 1 || leftWidth + Math.max(...right.map(widthOf)) > width) return [...cells];
  return left.map((cell, row) => [
    ...cell,
    { text: ' '.repeat(leftWidth - widthOf(cell)), tone: 'text' },
    ...(right[row] ?? []),
  ]);
}
