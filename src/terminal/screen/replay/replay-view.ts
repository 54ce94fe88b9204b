import { type Cell, centreOf } from '../../../core/grid.ts';
import { clamp } from '../../../core/numbers.ts';
import { cellUnder } from '../../../core/path.ts';
import { canOpen, FLAG, isOpen } from '../../../core/position.ts';
import type { Replay } from '../../../core/replay.ts';
import { lessonStart } from '../../../learn/start.ts';
import { excerpt } from '../../../messages/figures.ts';
import { describeBoard, gameText } from '../../../messages/game/index.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { describeViewerRemark, presentExplanation } from '../../../messages/review/explanation.ts';
import { walkthroughText } from '../../../messages/walkthrough/index.ts';
import type { GameChoice } from '../../../play/dealer.ts';
import type { ViewerAction } from '../../../play/keys.ts';
import { type OpensAt, Reviewer } from '../../../play/reviewer.ts';
import { trailOf } from '../../../play/trail.ts';
import type { App } from '../app.ts';
import { drawFooter, drawTitle, mainKey, type Shortcut } from '../bars.ts';
import { arrange } from '../board/arrange.ts';
import { drawBoard } from '../board/draw-board.ts';
import { frameParagraphs, frameShortcuts, withFrame } from '../board/frame-tiles.ts';
import { describeOdds } from '../board/odds-key.ts';
import { type Overlay, tilesOf } from '../board/tiles.ts';
import { Viewport } from '../board/viewport.ts';
import type { Rectangle } from '../device/canvas.ts';
import type { MouseInput } from '../device/input.ts';
import type { MouseUse } from '../device/terminal.ts';
import type { Drawing } from '../drawing.ts';
import { openLearn } from '../learn/open-learn.ts';
import { viewerHelp } from '../pages/help.ts';
import { TextPage } from '../pages/text-page.ts';
import { Panel, type Paragraph, say, wrap } from '../panel.ts';
import { describeProgress } from '../progress.ts';
import type { View } from '../view.ts';
import { drawTimeline } from './timeline.ts';
import { placeWords, summaryWords } from './words.ts';

const FRAME_MS = 50;
const NARROWEST_TIMELINE = 76;
const FOOTER: readonly ViewerAction[] = [
  'next-mistake',
  'hint',
  'odds',
  'play-on',
  'help',
  'close',
  'summary',
  'previous-mistake',
  'wasted',
  'zini',
];

/** Takes over the game that goes on from the viewer's place, and the cell that the cursor was on. */
type PlayOn = (choice: GameChoice, cursor: Cell) => Promise<void>;

/** A game as it was played, with the review's verdict on each move. */
export class ReplayView implements View {
  readonly #app: App;
  readonly #reviewer: Reviewer;
  readonly #viewport: Viewport;
  readonly #panel = new Panel();
  readonly #playOn: PlayOn;
  /** Where the viewer stood when the cursor was last sent to its move. */
  #followed = '';
  #followedFrame: object | undefined;

  constructor(app: App, replay: Replay, opensAt: OpensAt, playOn: PlayOn) {
    this.#app = app;
    this.#reviewer = new Reviewer(replay, opensAt, app);
    this.#reviewer.subscribe(() => app.redraw());
    this.#viewport = new Viewport(replay.layout, centreOf(replay.layout));
    this.#playOn = playOn;
  }

  get mouseUse(): MouseUse {
    return this.#reviewer.wantsOdds ? 'hover' : 'buttons';
  }

  show(): void {
    this.#app.launchFirst(this.#reviewer.open());
  }

  hide(): void {
    this.#reviewer.close();
  }

  tick(): number | undefined {
    const { viewer } = this.#reviewer;
    this.#reviewer.tick();
    const place = `${viewer.made} ${viewer.playing} ${this.#reviewer.showsZini}`;
    if (place !== this.#followed) {
      const cell = this.#reviewer.step?.move.cell;
      if (cell !== undefined) this.#viewport.reveal(cell);
      this.#panel.rewind();
    }
    this.#followed = place;
    const { walkthrough } = this.#reviewer;
    if (walkthrough?.frame !== this.#followedFrame) this.#panel.rewind();
    if (walkthrough && walkthrough.frame !== this.#followedFrame)
      this.#viewport.bringIntoView(walkthrough.areas);
    this.#followedFrame = walkthrough?.frame;
    const pointer = viewer.playing ? this.#trailCells().at(-1) : undefined;
    if (pointer !== undefined) this.#viewport.reveal(pointer);
    return viewer.playing ? FRAME_MS : undefined;
  }

  draw(drawing: Drawing): void {
    const { language, text, viewerKeys } = this.#app;
    const { viewer } = this.#reviewer;
    const { game } = viewer;
    const { replay } = this.#reviewer.played;
    const { explanation, walkthrough } = this.#reviewer;
    const advice = explanation && presentExplanation(explanation, replay.layout, language);
    const arrangement = arrange(drawing, replay.layout);
    const placement = this.#viewport.place(arrangement.board, arrangement.cellWidth);
    const title = [
      describeBoard(replay.layout, replay.mode ?? 'given', language),
      replay.player && excerpt(replay.player),
    ];
    drawTitle(drawing, arrangement.titleRow, title.filter(Boolean).join(gameText[language].comma), [
      this.#viewport.hiddenSides,
      `${drawing.look.glyphs.flag} ${game.minesLeft}`,
      this.#reviewer.showsZini ? 'ZiNi' : text.viewer.name,
    ]);
    const timelineWidth = clamp(
      arrangement.board.width,
      Math.min(NARROWEST_TIMELINE, drawing.width),
      drawing.width,
    );
    drawTimeline(drawing, arrangement, timelineWidth, this.#reviewer);
    drawBoard(drawing, arrangement, {
      size: replay.layout,
      placement,
      tileAt: walkthrough
        ? withFrame(tilesOf(game, drawing.look, {}), walkthrough, game.position, drawing.look)
        : tilesOf(game, drawing.look, this.#overlay(advice)),
      cursor: game.status === 'playing' && !walkthrough ? this.#viewport.cursor : undefined,
    });
    this.#panel.draw(
      drawing,
      arrangement.panel,
      walkthrough
        ? frameParagraphs(walkthrough, drawing.look, language)
        : this.#words(advice, arrangement.panel),
      mainKey(viewerKeys, 'hint', language),
    );
    drawFooter(drawing, arrangement.footerRow, this.#shortcuts());
  }

  key(key: string): void {
    const action = this.#app.viewerKeys.actionFor(key);
    if (key === 'escape' && this.#reviewer.jobs.slow) this.#reviewer.cancel();
    else if (key === 'escape' && this.#reviewer.walkthrough) this.#reviewer.act('hint');
    else if (action) this.#act(action);
  }

  mouse(input: MouseInput): void {
    const cell = this.#viewport.cellAt(input);
    if (input.kind === 'wheel') this.#viewport.wheel(input);
    else if (cell !== undefined) this.#viewport.point(cell);
  }

  #act(action: ViewerAction): void {
    const app = this.#app;
    const reviewer = this.#reviewer;
    app.notices.dismissShown();
    if (action === 'close') app.back();
    else if (action === 'help') app.open(viewerHelp(app));
    else if (action === 'learn') app.launchFirst(openLearn(app, lessonStart(reviewer.lessonAtHand)));
    else if (action === 'summary' && reviewer.review)
      app.open(
        new TextPage(app, keyText[app.language].viewer.summary, (width) =>
          summaryWords(reviewer, width, Infinity, app.language),
        ),
      );
    else if (action === 'play-on')
      app.launchFirst(this.#playOn(reviewer.playOn, reviewer.step?.move.cell ?? this.#viewport.cursor));
    else if (action === 'hint' && this.#panel.hasMore) this.#panel.turn();
    else {
      if (action === 'hint') this.#panel.rewind();
      reviewer.act(action);
    }
  }

  /** The cells that the mouse has just crossed, ending at the one that it is on. */
  #trailCells(): Cell[] {
    const { viewer } = this.#reviewer;
    return trailOf(viewer).points.flatMap(({ x, y }) => cellUnder(viewer.replay.layout, x, y) ?? []);
  }

  #overlay(advice: Presentation | undefined): Overlay {
    const { viewer, odds, isUntouched, wastedCells, wrongFlags } = this.#reviewer;
    const { cells } = viewer.game.position;
    const shown = isUntouched ? undefined : advice;
    const wasted = [...wastedCells.keys()];
    const lit = {
      clues: [...(shown?.clues ?? []), ...wasted.filter((cell) => isOpen(cells[cell]))],
      mines: [...(shown?.mines ?? []), ...wasted.filter((cell) => cells[cell] === FLAG)],
      // A flag that is lit as safe is drawn as a wrong one.
      safe: [...(shown?.safe ?? []), ...wrongFlags],
    };
    const pressed = [...wasted, ...(viewer.playing ? this.#trailCells() : [])].filter((cell) =>
      canOpen(cells[cell]),
    );
    return { lit, odds, pressed };
  }

  #words(advice: Presentation | undefined, area: Rectangle): Paragraph[] {
    const app = this.#app;
    const { language } = app;
    const reviewer = this.#reviewer;
    const { viewer, odds, remark, jobs } = reviewer;
    const first = [
      ...say('bad', ...app.notices.show(language)),
      ...say('accent', remark && describeViewerRemark(remark, language)),
      ...(odds ? describeOdds(app, odds, viewer.replay.layout, this.#viewport.cursor) : []),
      ...describeProgress(app, jobs.slow),
    ];
    if ((viewer.upcoming && !reviewer.isUntouched) || reviewer.showsZini)
      return [...first, ...placeWords(reviewer, advice, area.width, language), ...this.#offerOfProof()];
    if (!reviewer.review) return first;
    const more = `${mainKey(app.viewerKeys, 'summary', language)} ${keyText[language].viewer.summary}`;
    const rows = area.height - wrap(first, area.width).length;
    const words = summaryWords(reviewer, area.width, rows - 1, language);
    const hasRoom = wrap(words, area.width).length < rows;
    return [
      ...first,
      ...words,
      ...(hasRoom ? [[{ text: more, tone: 'accent', onClick: () => this.#act('summary') } as const]] : []),
    ];
  }

  #offerOfProof(): Paragraph[] {
    const { viewerKeys, language } = this.#app;
    const text = `${mainKey(viewerKeys, 'hint', language)} ${walkthroughText[language].begin}`;
    return this.#reviewer.proof ? [[{ text, tone: 'accent', onClick: () => this.#act('hint') }]] : [];
  }

  #shortcuts(): Shortcut[] {
    const { viewerKeys, language, text } = this.#app;
    const keyOf = (action: ViewerAction): string => mainKey(viewerKeys, action, language);
    const shortcut = (action: ViewerAction, label: string): Shortcut => ({
      key: keyOf(action),
      label,
      onClick: () => this.#act(action),
      isVital: action === 'help' || action === 'close',
    });
    const { walkthrough } = this.#reviewer;
    return [
      ...(walkthrough
        ? [
            ...frameShortcuts(walkthrough, viewerKeys, language),
            shortcut('learn', keyText[language].viewer.learn),
          ]
        : []),
      shortcut('play-pause', this.#reviewer.viewer.playing ? text.viewer.pause : text.viewer.play),
      { key: keyOf('step-back') + keyOf('step-forward'), label: text.viewer.step },
      ...FOOTER.map((action) =>
        shortcut(action, text.briefViewer[action] ?? keyText[language].viewer[action]),
      ),
      { key: keyOf('slower') + keyOf('faster'), label: text.viewer.speed },
    ];
  }
}
