// A game's picture.

import { LEVEL_NAMES } from '../../../core/board.ts';
import { cellLabelOf, clockLabel } from '../../../messages/figures.ts';
import { gameText } from '../../../messages/game/index.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import { titleOf } from '../../game-title.ts';
import type { App } from '../app.ts';
import { drawFooter, drawTitle, mainKey, type Shortcut } from '../bars.ts';
import { type Arrangement, arrange } from '../board/arrange.ts';
import { drawBoard } from '../board/draw-board.ts';
import { describeOdds } from '../board/odds-key.ts';
import { blankTiles, tilesOf } from '../board/tiles.ts';
import type { Frame, Span } from '../frame.ts';
import { type Paragraph, say, wrap } from '../panel.ts';
import type { Round } from './round.ts';

export interface RoundScene {
  readonly app: App;
  readonly round: Round;
  readonly flagMode: boolean;
  /** A question that must be answered first, and so takes the place of all else that there is to say. */
  readonly question?: string;
  readonly shortcuts: readonly Shortcut[];
  /** Carries out what was clicked. */
  onPick(action: GameAction): void;
}

const NARROWEST_STATUS = 24;
const BOARD_CHOICES = [...LEVEL_NAMES, 'custom', 'daily'] as const;

export function drawRound(frame: Frame, scene: RoundScene): void {
  const { app, round, question } = scene;
  const { session, viewport, helper, gestures } = round;
  const { game, paused } = session;
  const arrangement = arrange(frame, game.position);
  const lit = helper.hint?.(app.language);
  drawStatus(frame, arrangement, scene);
  drawBoard(frame, arrangement, {
    size: game.position,
    placement: viewport.place(arrangement.board, arrangement.cellWidth),
    tileAt: paused
      ? blankTiles(frame.look)
      : tilesOf(game, frame.look, {
          lit: lit ?? round.ending?.lit,
          odds: helper.odds,
          pressed: gestures.pressed,
        }),
    cursor:
      round.showsCursor && !paused && !game.hits.includes(viewport.cursor) ? viewport.cursor : undefined,
  });
  drawHeading(frame, arrangement.titleRow, scene);
  const words = question
    ? say('accent', question)
    : [...say('bad', ...app.notices.show(app.language)), ...wordsFor(scene, lit)];
  const { panel, footerRow } = arrangement;
  // A hint that is one line too long borrows the footer's row, rather than be cut in two.
  const needsFooterRow = lit && footerRow >= 0 && wrap(words, panel.width).length === panel.height + 1;
  if (!needsFooterRow) drawFooter(frame, footerRow, scene.shortcuts);
  round.panel.draw(
    frame,
    needsFooterRow ? { ...panel, height: panel.height + 1 } : panel,
    words,
    helper.isHintWhole || round.ending ? mainKey(app.gameKeys, 'hint', app.language) : '',
  );
}

function drawHeading(frame: Frame, row: number, { app, round, flagMode }: RoundScene): void {
  const { language } = app;
  const { setup } = round.session;
  const isNamedByOdds = round.helper.wantsOdds && !round.ending;
  drawTitle(frame, row, titleOf(round.session, language), [
    app.keeper.isSaving ? '' : app.text.notSaving,
    flagMode ? keyText[language].game['flag-mode'] : '',
    round.viewport.hiddenSides,
    round.showsCursor && !isNamedByOdds ? cellLabelOf(setup.board, round.viewport.cursor) : '',
  ]);
}

/** The classic three: mines left, the face, and the clock. */
function drawStatus(frame: Frame, { statusRow, board }: Arrangement, { round, onPick }: RoundScene): void {
  const { game, elapsedMs } = round.session;
  const width = Math.min(frame.width, Math.max(board.width, NARROWEST_STATUS));
  const left = width === board.width ? board.x : frame.centre(width);
  const clock = clockLabel(elapsedMs);
  const face = { playing: round.gestures.pressed.length > 0 ? ':o' : ':)', won: 'B)', lost: 'X(' }[
    game.status
  ];
  frame.writeSpans(left, statusRow, [
    { text: `${frame.look.glyphs.flag} `, tone: 'bad' },
    { text: String(game.minesLeft), tone: 'strong' },
  ]);
  frame.write(left + width - clock.length, statusRow, clock, 'strong');
  if (width < NARROWEST_STATUS) return;
  frame.writeSpans(left + (width >> 1) - 2, statusRow, [
    { text: ` ${face} `, tone: 'face', onClick: () => onPick('new') },
  ]);
}

function wordsFor(scene: RoundScene, hint: Presentation | undefined): Paragraph[] {
  const { app, round } = scene;
  const { language, text } = app;
  const { session, helper, ending, jobs, viewport } = round;
  const words = gameText[language];
  if (session.paused)
    return [...say('accent', text.paused), ...say('faint', text.anyKeyResumes), ...jobs.describe()];
  const remark = say('text', round.remark?.(language));
  if (ending) {
    const isWon = session.game.status === 'won';
    return [
      ...(isWon ? say('good', words.won) : say('bad', words.lost)),
      ...say(isWon ? 'accent' : 'text', ending.verdict?.(language)),
      ...say(isWon ? 'text' : 'faint', ending.score(language)),
      ...jobs.describe(),
      ...remark,
    ];
  }
  const told = [
    ...jobs.describe(),
    ...say('accent', helper.isSolving && text.solverPlays),
    ...(helper.odds ? describeOdds(app, helper.odds, session.setup.board, viewport.cursor) : []),
    ...remark,
    ...say('strong', hint?.lines[0]),
    ...say('text', ...(hint?.lines.slice(1) ?? [])),
  ];
  if (told.length > 0 || session.started) return told;
  return [
    ...say('text', text.goal),
    ...say('faint', text.promise(words.modePromises[session.mode])),
    boardChoices(scene),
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
