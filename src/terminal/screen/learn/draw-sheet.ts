// A lesson's or a puzzle's picture.
import type { LearnAction, Sheet, SheetBoard } from '../../../learn/sheet.ts';
import { wholePercent } from '../../../messages/figures.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { describeCounters, describeSheet, learnText, titleOf } from '../../../messages/learn/index.ts';
import { KEY_OF, positionOf } from '../../../play/learn/input.ts';
import type { Sitting } from '../../../play/learn/sitting.ts';
import type { Tutor } from '../../../play/learn/tutor.ts';
import type { App } from '../app.ts';
import { drawFooter, drawTitle, mainKey, type Shortcut } from '../bars.ts';
import { arrange } from '../board/arrange.ts';
import { drawBoard } from '../board/draw-board.ts';
import { frameParagraphs, withFrame } from '../board/frame-tiles.ts';
import type { TileSource } from '../board/tiles.ts';
import type { Viewport } from '../board/viewport.ts';
import type { Drawing } from '../drawing.ts';
import type { Look } from '../look/look.ts';
import { Panel, type Paragraph, say } from '../panel.ts';
import { describeProgress } from '../progress.ts';

interface SheetScene {
  readonly app: App;
  readonly sitting: Sitting;
  readonly sheet: Sheet & { readonly board: SheetBoard };
  readonly viewport: Viewport;
  readonly panel: Panel;
  onAction(action: LearnAction): void;
  onLeave(): void;
}

const PROSE_WIDTH = 70;
const TONES = { right: 'good', wrong: 'bad', neither: 'text' } as const;

export function drawSheet(drawing: Drawing, scene: SheetScene): void {
  const { app, sitting, sheet, viewport } = scene;
  const { language, gameKeys } = app;
  const { board } = sheet;
  const arrangement = arrange(drawing, board);
  const width = Math.min(PROSE_WIDTH, arrangement.panel.width);
  drawTitle(
    drawing,
    arrangement.titleRow,
    titleOf(sitting.start, language),
    describeCounters(sitting, sheet, language),
  );
  drawBoard(drawing, arrangement, {
    size: board,
    placement: viewport.place(arrangement.board, arrangement.cellWidth),
    tileAt: tilesOf(board, drawing.look),
    cursor: board.takesMoves ? viewport.cursor : undefined,
  });
  const words = [...say('bad', ...app.notices.show(language)), ...wordsOf(scene)];
  const turnKey = board.takesMoves ? '' : mainKey(gameKeys, 'open', language);
  scene.panel.draw(drawing, { ...arrangement.panel, x: drawing.centre(width), width }, words, turnKey);
  drawFooter(drawing, arrangement.footerRow, shortcutsOf(scene));
}

/** For as long as a sitting's first question is being found. */
export function drawWait(drawing: Drawing, app: App, { start, jobs }: Tutor, onLeave: () => void): void {
  const { language } = app;
  drawTitle(drawing, 0, start ? titleOf(start, language) : '');
  new Panel().draw(
    drawing,
    { x: 1, y: drawing.height >> 1, width: drawing.width - 2, height: 2 },
    describeProgress(app, jobs.slow),
  );
  drawFooter(drawing, drawing.height - 1, [leaving(app, onLeave)]);
}

function wordsOf({ app, sitting, sheet }: SheetScene): Paragraph[] {
  const { language, gameKeys, look } = app;
  if (sitting.walkthrough) return frameParagraphs(sitting.walkthrough, look, language);
  const controls = { open: mainKey(gameKeys, 'open', language), flag: mainKey(gameKeys, 'flag', language) };
  return [
    ...say(TONES[sheet.mood ?? 'neither'], ...describeSheet(sheet, controls, language)),
    ...say(
      'faint',
      sheet.saying.kind === 'ask' && sheet.board.cutOff.size > 0 && learnText[language].cutOffPlain,
    ),
  ];
}

function tilesOf(board: SheetBoard, look: Look): TileSource {
  const { faces, cutOff, risks, marked, wrong } = board;
  const plain: TileSource = (cell, shade) => {
    const face = faces[cell];
    if (cutOff.has(cell)) return { ...look.pressed, glyph: '~' };
    return typeof face === 'number' ? look.numbers[face] : look.covered[shade][face];
  };
  const tileAt = withFrame(plain, board, positionOf(board), look);
  return (cell, shade) => {
    const tile = tileAt(cell, shade);
    const risk = risks?.get(cell);
    const [tens, units] = risk === undefined ? [] : String(wholePercent(risk)).padStart(2);
    const shown =
      risk === undefined ? tile : { before: tens, glyph: units, style: look.covered[shade].mine.style };
    if (cell === wrong) return { ...shown, after: '!', style: look.mine.style };
    return marked.includes(cell) ? { before: '>', ...shown, after: '<', style: look.safe.style } : shown;
  };
}

function shortcutsOf({ app, sheet: { board, actions }, onAction, onLeave }: SheetScene): Shortcut[] {
  const { gameKeys, language, text } = app;
  const arrows = (['left', 'down', 'up', 'right'] as const).map((way) => mainKey(gameKeys, way, language));
  const moves: Shortcut[] = [
    { key: arrows.join(''), label: text.move },
    ...(['open', 'flag'] as const).map((verb) => ({
      key: mainKey(gameKeys, verb, language),
      label: text.brief[verb] ?? keyText[language].game[verb],
    })),
  ];
  const offered = actions.map((action, index): Shortcut => {
    const key = index === 0 && !board.takesMoves ? 'open' : KEY_OF[action];
    return {
      key: key ? mainKey(gameKeys, key, language) : '',
      label: learnText[language].actions[action],
      onClick: () => onAction(action),
      isVital: index === 0,
    };
  });
  return [...(board.takesMoves ? moves : []), ...offered, leaving(app, onLeave)];
}

function leaving({ language }: App, onClick: () => void): Shortcut {
  return { key: 'Esc', label: learnText[language].leave, onClick, isVital: true };
}
