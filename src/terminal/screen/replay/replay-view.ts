import { isGuess, isMistake } from '../../../analysis/verdict.ts';
import { type Cell, centreOf } from '../../../core/grid.ts';
import type { Replay } from '../../../core/replay.ts';
import { excerpt } from '../../../messages/figures.ts';
import { describeBoard, gameText } from '../../../messages/game/index.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { describeViewerStep, presentExplanation } from '../../../messages/review/explanation.ts';
import { describeOverview } from '../../../messages/review/index.ts';
import type { GameChoice } from '../../../play/dealer.ts';
import type { ViewerAction } from '../../../play/keys.ts';
import { type OpensAt, Reviewer } from '../../../play/reviewer.ts';
import type { App } from '../app.ts';
import { drawFooter, drawTitle, mainKey, type Shortcut } from '../bars.ts';
import { arrange } from '../board/arrange.ts';
import { drawBoard } from '../board/draw-board.ts';
import { describeOdds } from '../board/odds-key.ts';
import { tilesOf } from '../board/tiles.ts';
import { clamp, Viewport } from '../board/viewport.ts';
import type { MouseInput } from '../device/input.ts';
import type { MouseUse } from '../device/terminal.ts';
import type { Frame } from '../frame.ts';
import { viewerHelp } from '../pages/help.ts';
import { TextPage } from '../pages/text-page.ts';
import { Panel, type Paragraph, say } from '../panel.ts';
import { describeProgress } from '../progress.ts';
import type { View } from '../view.ts';
import { drawTimeline } from './timeline.ts';

const FRAME_MS = 50;
const NARROWEST_TIMELINE = 50;
const FOOTER: readonly ViewerAction[] = [
  'next-mistake',
  'hint',
  'odds',
  'play-on',
  'help',
  'close',
  'summary',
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
    const place = `${viewer.made} ${viewer.playing}`;
    if (place !== this.#followed) {
      const cell = this.#reviewer.step?.move.cell;
      if (cell !== undefined) this.#viewport.reveal(cell);
      this.#panel.rewind();
    }
    this.#followed = place;
    return viewer.playing ? FRAME_MS : undefined;
  }

  draw(frame: Frame): void {
    const { language, text, viewerKeys } = this.#app;
    const { viewer } = this.#reviewer;
    const { game, replay } = viewer;
    const { odds, explanation } = this.#reviewer;
    const advice = explanation && presentExplanation(explanation, replay.layout, language);
    const arrangement = arrange(frame, replay.layout);
    const placement = this.#viewport.place(arrangement.board, arrangement.cellWidth);
    const title = [
      describeBoard(replay.layout, replay.mode ?? 'given', language),
      replay.player && excerpt(replay.player),
    ];
    drawTitle(frame, arrangement.titleRow, title.filter(Boolean).join(gameText[language].comma), [
      this.#viewport.hiddenSides,
      `${frame.look.glyphs.flag} ${game.minesLeft}`,
      text.viewer.name,
    ]);
    const timelineWidth = clamp(
      arrangement.board.width,
      Math.min(NARROWEST_TIMELINE, frame.width),
      frame.width,
    );
    drawTimeline(frame, arrangement.statusRow, timelineWidth, this.#reviewer);
    drawBoard(frame, arrangement, {
      size: replay.layout,
      placement,
      tileAt: tilesOf(game, frame.look, { lit: this.#reviewer.isUntouched ? undefined : advice, odds }),
      cursor: game.status === 'playing' ? this.#viewport.cursor : undefined,
    });
    this.#panel.draw(frame, arrangement.panel, this.#words(advice), mainKey(viewerKeys, 'hint', language));
    drawFooter(frame, arrangement.footerRow, this.#shortcuts());
  }

  key(key: string): void {
    const action = this.#app.viewerKeys.actionFor(key);
    if (key === 'escape' && this.#reviewer.jobs.slow) this.#reviewer.cancel();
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
    else if (action === 'summary' && reviewer.review)
      app.open(new TextPage(app, keyText[app.language].viewer.summary, () => this.#summary()));
    else if (action === 'play-on')
      app.launchFirst(this.#playOn(reviewer.playOn, reviewer.step?.move.cell ?? this.#viewport.cursor));
    else if (action === 'hint' && this.#panel.hasMore) this.#panel.turn();
    else {
      if (action === 'hint') this.#panel.rewind();
      reviewer.act(action);
    }
  }

  #summary(): Paragraph[] {
    const { review, jobs } = this.#reviewer;
    if (!review) return describeProgress(this.#app, jobs.slow);
    const [ending, ...figures] = describeOverview(
      review.overview,
      this.#reviewer.viewer.replay.layout,
      this.#app.language,
    );
    return [...say('strong', ending), ...say('text', ...figures)];
  }

  #words(advice: Presentation | undefined): Paragraph[] {
    const app = this.#app;
    const { made, steps, playing, upcoming, replay } = this.#reviewer.viewer;
    const reviewer = this.#reviewer;
    const step = this.#reviewer.step;
    const first = [
      ...say('bad', ...app.notices.show(app.language)),
      ...say('accent', reviewer.foundNoMistake && app.text.viewer.noMistakes),
      ...(reviewer.odds ? describeOdds(app, reviewer.odds, replay.layout, this.#viewport.cursor) : []),
    ];
    if (!step || !upcoming || this.#reviewer.isUntouched) return [...first, ...this.#summary()];
    const reviewed = reviewer.verdictOn(step);
    const calmTone = isGuess(reviewed?.verdict) ? 'accent' : 'strong';
    const line = app.text.viewer.move(
      playing ? Math.max(1, made) : made + 1,
      steps.length,
      describeViewerStep(step, reviewer.verdictOn(step), replay.layout, app.language),
    );
    return [
      ...first,
      ...say(isMistake(reviewed) ? 'bad' : calmTone, line),
      ...describeProgress(app, reviewer.jobs.slow),
      ...say('text', ...(advice?.lines ?? [])),
    ];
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
    return [
      shortcut('play-pause', this.#reviewer.viewer.playing ? text.viewer.pause : text.viewer.play),
      { key: keyOf('step-back') + keyOf('step-forward'), label: text.viewer.step },
      ...FOOTER.map((action) =>
        shortcut(action, text.briefViewer[action] ?? keyText[language].viewer[action]),
      ),
      { key: keyOf('slower') + keyOf('faster'), label: text.viewer.speed },
    ];
  }
}
