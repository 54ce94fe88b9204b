import { isGuess, isMistake } from '../../../analysis/verdict.ts';
import { type Cell, centreOf } from '../../../core/grid.ts';
import type { Replay } from '../../../core/replay.ts';
import { excerpt } from '../../../messages/figures.ts';
import { describeBoard, gameText } from '../../../messages/game/index.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { describeOverview } from '../../../messages/review/index.ts';
import type { ViewerAction } from '../../../play/keys.ts';
import { branchOf } from '../../../play/new-game.ts';
import type { Session } from '../../../play/session.ts';
import { Viewer } from '../../../play/viewer.ts';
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
import type { View } from '../view.ts';
import { Commentary } from './commentary.ts';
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
/** Until there is a review these have nothing to show, so they take up one that was cancelled. */
const NEED_REVIEW: readonly ViewerAction[] = ['summary', 'next-mistake', 'previous-mistake'];

/** Takes over the game that goes on from the viewer's place, and the cell that the cursor was on. */
type PlayOn = (branch: Session, cursor: Cell) => void;

/** A game as it was played, with the review's verdict on each move. */
export class ReplayView implements View {
  readonly #app: App;
  readonly #viewer: Viewer;
  readonly #commentary: Commentary;
  readonly #viewport: Viewport;
  readonly #panel = new Panel();
  readonly #playOn: PlayOn;
  /** The summary greets the player, and comes back at the end. */
  #isUntouched = true;
  #remark: string | undefined;
  /** Where the viewer stood when the cursor was last sent to its move. */
  #followed = '';

  constructor(app: App, replay: Replay, opensAt: 'start' | 'outcome', playOn: PlayOn) {
    this.#app = app;
    this.#viewer = new Viewer(replay, () => app.host.now());
    this.#commentary = new Commentary(app, this.#viewer);
    this.#viewport = new Viewport(replay.layout, centreOf(replay.layout));
    this.#playOn = playOn;
    if (opensAt === 'outcome') this.#viewer.seekOutcome();
  }

  get mouseUse(): MouseUse {
    return this.#commentary.wantsOdds ? 'hover' : 'buttons';
  }

  show(): void {
    this.#app.launchFirst(this.#commentary.loadReview());
  }

  hide(): void {
    this.#viewer.pause();
    this.#commentary.jobs.cancel();
  }

  tick(): number | undefined {
    const viewer = this.#viewer;
    viewer.tick();
    this.#commentary.keepUp();
    const place = `${viewer.made} ${viewer.playing}`;
    if (place !== this.#followed) {
      const cell = this.#step?.move.cell;
      if (cell !== undefined) this.#viewport.reveal(cell);
      this.#panel.rewind();
    }
    this.#followed = place;
    return viewer.playing ? FRAME_MS : undefined;
  }

  draw(frame: Frame): void {
    const { language, text, viewerKeys } = this.#app;
    const viewer = this.#viewer;
    const { game, replay } = viewer;
    const { odds, advice } = this.#commentary;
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
    drawTimeline(frame, arrangement.statusRow, timelineWidth, viewer, this.#commentary, (timeMs) => {
      this.#isUntouched = false;
      viewer.seekTime(timeMs);
    });
    drawBoard(frame, arrangement, {
      size: replay.layout,
      placement,
      tileAt: tilesOf(game, frame.look, { lit: this.#isUntouched ? undefined : advice, odds }),
      cursor: game.status === 'playing' ? this.#viewport.cursor : undefined,
    });
    this.#panel.draw(frame, arrangement.panel, this.#words(advice), mainKey(viewerKeys, 'hint', language));
    drawFooter(frame, arrangement.footerRow, this.#shortcuts());
  }

  key(key: string): void {
    const action = this.#app.viewerKeys.actionFor(key);
    if (key === 'escape' && this.#commentary.jobs.isSlow) this.#commentary.cancel();
    else if (action) this.#act(action);
  }

  mouse(input: MouseInput): void {
    const cell = this.#viewport.cellAt(input);
    if (input.kind === 'wheel') this.#viewport.wheel(input);
    else if (cell !== undefined) this.#viewport.point(cell);
  }

  /** In motion the eye follows the move just made; at rest, the one to come. */
  get #step(): Viewer['latest'] {
    const { playing, latest, upcoming } = this.#viewer;
    return playing ? (latest ?? upcoming) : (upcoming ?? latest);
  }

  #act(action: ViewerAction): void {
    const app = this.#app;
    const viewer = this.#viewer;
    const commentary = this.#commentary;
    this.#remark = undefined;
    app.notices.dismissShown();
    if (action === 'close') app.back();
    else if (action === 'help') app.open(viewerHelp(app));
    else if (!commentary.review && NEED_REVIEW.includes(action)) app.launch(commentary.loadReview());
    else if (action === 'summary')
      app.open(new TextPage(app, keyText[app.language].viewer.summary, () => this.#summary()));
    else if (action === 'play-on')
      this.#playOn(
        branchOf(viewer.replay, viewer.branchPoint, app.host),
        this.#step?.move.cell ?? this.#viewport.cursor,
      );
    else if (action === 'hint' && this.#panel.hasMore) this.#panel.turn();
    else if (action === 'odds') commentary.wantsOdds = !commentary.wantsOdds;
    else if (action === 'hint') {
      viewer.pause();
      commentary.wantsProof = !commentary.wantsProof;
      this.#panel.rewind();
      this.#isUntouched = false;
    } else this.#travel(action);
  }

  #travel(action: ViewerAction): void {
    // Whoever presses play at once wants the game, and not its last move.
    if (action === 'play-pause' && this.#isUntouched) this.#viewer.seekStep(0);
    if (this.#viewer.act(action)) this.#isUntouched = false;
    else this.#remark = this.#app.text.viewer.noMistakes;
  }

  #summary(): Paragraph[] {
    const { review, jobs } = this.#commentary;
    if (!review) return jobs.describe();
    const [ending, ...figures] = describeOverview(
      review.overview,
      this.#viewer.replay.layout,
      this.#app.language,
    );
    return [...say('strong', ending), ...say('text', ...figures)];
  }

  #words(advice: Presentation | undefined): Paragraph[] {
    const app = this.#app;
    const { made, steps, playing, upcoming, replay } = this.#viewer;
    const commentary = this.#commentary;
    const step = this.#step;
    const first = [
      ...say('bad', ...app.notices.show(app.language)),
      ...say('accent', this.#remark),
      ...(commentary.odds ? describeOdds(app, commentary.odds, replay.layout, this.#viewport.cursor) : []),
    ];
    if (!step || !upcoming || this.#isUntouched) return [...first, ...this.#summary()];
    const reviewed = commentary.reviewed(step);
    const calmTone = isGuess(reviewed?.verdict) ? 'accent' : 'strong';
    const line = app.text.viewer.move(
      playing ? Math.max(1, made) : made + 1,
      steps.length,
      commentary.describe(step),
    );
    return [
      ...first,
      ...say(isMistake(reviewed) ? 'bad' : calmTone, line),
      ...commentary.jobs.describe(),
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
      shortcut('play-pause', this.#viewer.playing ? text.viewer.pause : text.viewer.play),
      { key: keyOf('step-back') + keyOf('step-forward'), label: text.viewer.step },
      ...FOOTER.map((action) =>
        shortcut(action, text.briefViewer[action] ?? keyText[language].viewer[action]),
      ),
      { key: keyOf('slower') + keyOf('faster'), label: text.viewer.speed },
    ];
  }
}
