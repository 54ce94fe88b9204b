// A game's picture.

import { LEVEL_NAMES } from '../../../core/board.ts';
import { explainEnding } from '../../../messages/ending.ts';
import { cellLabelOf, clockLabel } from '../../../messages/figures.ts';
import { describeRemark, describeScore, gameText } from '../../../messages/game/index.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import { titleOf } from '../../game-title.ts';
import type { App } from '../app.ts';
import { drawFooter, drawTitle, mainKey, type Shortcut } from '../bars.ts';
import { type Arrangement, arrange } from '../board/arrange.ts';
import { drawBoard } from '../board/draw-board.ts';
import { frameParagraphs, withFrame } from '../board/frame-tiles.ts';
import { describeOdds } from '../board/odds-key.ts';
import { blankTiles, tilesOf } from '../board/tiles.ts';
import type { Drawing, Span } from '../drawing.ts';
import { type Paragraph, say, wrap } from '../panel.ts';
import { describeProgress } from '../progress.ts';
import type { Controls } from './controls.ts';

export interface RoundScene {
  readonly app: App;
  readonly controls: Controls;
  readonly flagMode: boolean;
  /** A question that must be answered first, and so takes the place of all else that there is to say. */
  readonly question?: string;
  readonly shortcuts: readonly Shortcut[];
  /** Carries out what was clicked. */
  onPick(action: GameAction): void;
}

const NARROWEST_STATUS = 24;
const BOARD_CHOICES = [...LEVEL_NAMES, 'custom', 'daily'] as const;

export function drawRound(drawing: Drawing, scene: RoundScene): void {
  const { app, controls, question } = scene;
  const { round, viewport, gestures, hint: lit, walkthrough } = controls;
  const { session, adviser } = round;
  const { game, paused } = session;
  const arrangement = arrange(drawing, game.position);
  drawStatus(drawing, arrangement, scene);
  const tileAt = tilesOf(game, drawing.look, {
    lit,
    // The odds would light cells that the frame does not speak of.
    odds: walkthrough ? undefined : adviser.odds,
    pressed: gestures.pressed,
  });
  const shownTiles = walkthrough ? withFrame(tileAt, walkthrough, game.position, drawing.look) : tileAt;
  drawBoard(drawing, arrangement, {
    size: game.position,
    placement: viewport.place(arrangement.board, arrangement.cellWidth),
    tileAt: paused ? blankTiles(drawing.look) : shownTiles,
    cursor:
      controls.showsCursor && !paused && !game.hits.includes(viewport.cursor) ? viewport.cursor : undefined,
  });
  drawHeading(drawing, arrangement.titleRow, scene);
  const { panel, footerRow } = arrangement;
  const proof = walkthrough && frameParagraphs(walkthrough, drawing.look, app.language);
  const words = question
    ? say('accent', question)
    : [...say('bad', ...app.notices.show(app.language)), ...wordsFor(scene, lit, proof)];
  // A hint that is one line too long borrows the footer's row, rather than be cut in two.
  const needsFooterRow =
    (lit || proof) && footerRow >= 0 && wrap(words, panel.width).length === panel.height + 1;
  if (!needsFooterRow) drawFooter(drawing, footerRow, scene.shortcuts);
  controls.panel.draw(
    drawing,
    needsFooterRow ? { ...panel, height: panel.height + 1 } : panel,
    words,
    controls.isAllSaid ? mainKey(app.gameKeys, 'hint', app.language) : '',
  );
}

function drawHeading(drawing: Drawing, row: number, { app, controls, flagMode }: RoundScene): void {
  const { round } = controls;
  const { language } = app;
  const { setup } = round.session;
  const isNamedByOdds = round.adviser.wantsOdds && !round.ending;
  drawTitle(drawing, row, titleOf(round.session, language), [
    app.keeper.isSaving ? '' : app.text.notSaving,
    flagMode ? keyText[language].game['flag-mode'] : '',
    controls.viewport.hiddenSides,
    controls.showsCursor && !isNamedByOdds ? cellLabelOf(setup.board, controls.viewport.cursor) : '',
  ]);
}

/** The classic three: mines left, the face, and the clock. */
function drawStatus(
  drawing: Drawing,
  { statusRow, board }: Arrangement,
  { controls, onPick }: RoundScene,
): void {
  const { game, elapsedMs } = controls.round.session;
  const width = Math.min(drawing.width, Math.max(board.width, NARROWEST_STATUS));
  const left = width === board.width ? board.x : drawing.centre(width);
  const clock = clockLabel(elapsedMs);
  const face = { playing: controls.gestures.pressed.length > 0 ? ':o' : ':)', won: 'B)', lost: 'X(' }[
    game.status
  ];
  drawing.writeSpans(left, statusRow, [
    { text: `${drawing.look.glyphs.flag} `, tone: 'bad' },
    { text: String(game.minesLeft), tone: 'strong' },
  ]);
  drawing.write(left + width - clock.length, statusRow, clock, 'strong');
  if (width < NARROWEST_STATUS) return;
  drawing.writeSpans(left + (width >> 1) - 2, statusRow, [
    { text: ` ${face} `, tone: 'face', onClick: () => onPick('new') },
  ]);
}

function wordsFor(scene: RoundScene, hint: Presentation | undefined, proof?: Paragraph[]): Paragraph[] {
  const { app, controls } = scene;
  const { language, text } = app;
  const { round, viewport } = controls;
  const { session, adviser, ending } = round;
  const progress = describeProgress(app, app.table.jobs.slow);
  const words = gameText[language];
  if (session.paused)
    return [...say('accent', words.paused), ...say('faint', text.anyKeyResumes), ...progress];
  const remark = say('text', round.remark && describeRemark(round.remark, session.game, language));
  if (ending) {
    const isWon = session.game.status === 'won';
    return [
      ...(isWon ? say('good', words.won) : say('bad', words.lost)),
      ...say(isWon ? 'accent' : 'text', explainEnding(ending, session.setup.board, language)),
      ...say(isWon ? 'text' : 'faint', describeScore(ending.score, language)),
      ...progress,
      ...remark,
    ];
  }
  const told = [
    ...progress,
    ...say('accent', adviser.solverPlays && text.solverPlays),
    ...(adviser.odds && !proof ? describeOdds(app, adviser.odds, session.setup.board, viewport.cursor) : []),
    ...remark,
    ...say('strong', hint?.lines[0]),
    ...say('text', ...(hint?.lines.slice(1) ?? [])),
    ...(proof ?? []),
  ];
  const isGreeting = round.remark?.kind === 'kept' || round.remark?.kind === 'daily-won';
  if (session.started || told.length > (isGreeting ? 1 : 0)) return told;
  return isGreeting ? [...told, boardChoices(scene)] : welcome(scene);
}

function welcome(scene: RoundScene): Paragraph[] {
  const { app, controls } = scene;
  const { language, text } = app;
  return [
    ...say('text', text.goal),
    ...say('faint', text.promise(gameText[language].modePromises[controls.round.session.mode])),
    boardChoices(scene),
    ...say('faint', app.table.offersLesson && text.offerLesson(mainKey(app.gameKeys, 'learn', language))),
  ];
}

function boardChoices({ app: { gameKeys, language }, onPick }: RoundScene): Paragraph {
  const groups = BOARD_CHOICES.map((action): Span[] => {
    const onClick = (): void => onPick(action);
    return [
      { text: `${mainKey(gameKeys, action, language)} `, tone: 'accent', onClick },
      { text: keyText[language].game[action], tone: 'faint', onClick },
    ];
  });
  return { groups };
}
