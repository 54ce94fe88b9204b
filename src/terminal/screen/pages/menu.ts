import { LOGICS, MODES, type Mode } from '../../../core/board.ts';
import { NEEDS, type Need } from '../../../generator/need.ts';
import { gameText } from '../../../messages/game/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../messages/language.ts';
import { needsText } from '../../../messages/needs.ts';
import { skillText } from '../../../messages/skill/index.ts';
import { describeUnfinished, unfinishedText } from '../../../messages/unfinished.ts';
import type { GameAction } from '../../../play/keys.ts';
import { modeOf, modeToAsk, withLogic, withNeed } from '../../../play/new-game.ts';
import type { UnfinishedGame } from '../../../play/storage/keeper.ts';
import { THEMES } from '../../../play/storage/stored-format.ts';
import { padToWidth, textWidth } from '../../text-width.ts';
import type { App } from '../app.ts';
import { mainKey } from '../bars.ts';
import type { GameView } from '../game/game-view.ts';
import { DEFAULT_THEME } from '../look/look.ts';
import { NAME_WIDTH, Page, type PageContent, type Row, settingRow } from './page.ts';
import { UnfinishedPage } from './unfinished.ts';

const GAMES: readonly GameAction[] = [
  'new',
  'retry',
  'beginner',
  'intermediate',
  'expert',
  'custom',
  'daily',
  'enter-code',
];
const PLACES: readonly GameAction[] = [
  'learn',
  'share',
  'review',
  'history',
  'stats',
  'coach',
  'help',
  'quit',
];
const BLANK: Row = { spans: [] };

/** All that the keys can do between games, and the settings. */
export class Menu extends Page {
  readonly #game: GameView;
  #unfinished: readonly UnfinishedGame[] = [];

  constructor(app: App, game: GameView) {
    super(app);
    this.#game = game;
    app.launchFirst(this.#findUnfinished());
  }

  protected content(): PageContent {
    const { text, language } = this.app;
    return {
      title: keyText[language].game.menu,
      rows: [
        { spans: [{ text: text.menu.back, tone: 'text' }], choose: () => this.app.back() },
        ...this.#unfinishedRows(),
        ...GAMES.map((action) => this.#actionRow(action)),
        BLANK,
        ...this.#settingRows(),
        BLANK,
        ...PLACES.map((action) => this.#actionRow(action)),
      ],
      shortcuts: [
        { key: '↑↓', label: text.move },
        { key: 'Enter', label: text.menu.pick },
        { key: '←→', label: text.menu.change },
      ],
    };
  }

  protected override onAction(action: GameAction): void {
    if (GAMES.includes(action) || PLACES.includes(action)) this.#perform(action, false);
    else super.onAction(action);
  }

  async #findUnfinished(): Promise<void> {
    this.#unfinished = await this.app.keeper.unfinished();
  }

  #perform(action: GameAction, isDeliberate: boolean): void {
    this.app.back();
    this.#game.request(action, isDeliberate);
  }

  #actionRow(action: GameAction): Row {
    const { gameKeys, language } = this.app;
    return {
      spans: [
        { text: padToWidth(keyText[language].game[action], NAME_WIDTH), tone: 'text' },
        { text: mainKey(gameKeys, action, language), tone: 'accent' },
      ],
      choose: () => this.#perform(action, true),
    };
  }

  /** The latest of the other games is one step away, and all of them two. */
  #unfinishedRows(): Row[] {
    const { app } = this;
    const games = this.#unfinished;
    const words = unfinishedText[app.language];
    const { resume: resumeLabel } = gameText[app.language];
    const latest = games.find(({ id }) => id !== app.table.session.setup.id);
    const row = (name: string, value: string | number, choose: () => void): Row => ({
      spans: [{ text: `${padToWidth(name, NAME_WIDTH)}${value}`, tone: 'text' }],
      choose,
    });
    const all = games.length > 0 ? [row(words.title, games.length, () => this.#openUnfinished())] : [];
    if (!latest) return all;
    const resume = (): void => app.launchFirst(this.#game.begin({ kind: 'resume', id: latest.id }));
    return [row(resumeLabel, describeUnfinished(latest, app.language), resume), ...all];
  }

  #openUnfinished(): void {
    this.app.back();
    this.app.open(new UnfinishedPage(this.app, this.#game, this.#unfinished));
  }

  #modeRow(): Row {
    const { app } = this;
    const { table } = app;
    const { modes, modePromises } = gameText[app.language];
    const mode = modeOf(table.dealer.rules);
    const pick = (chosen: Mode): void => table.changeRules({ mode: modeToAsk(chosen) });
    const row = settingRow(app.text.menu.mode, MODES, mode, (choice) => modes[choice], pick);
    // Every mode takes the same width, so that the menu stands still.
    const widest = Math.max(...MODES.map((choice) => textWidth(modes[choice] + modePromises[choice])));
    const promise = padToWidth(modePromises[mode], widest - textWidth(modes[mode]));
    return { ...row, spans: [...row.spans, { text: ` ${promise}`, tone: 'faint' }] };
  }

  #logicRows(): Row[] {
    const { table, language } = this.app;
    const { rules } = table.dealer;
    const text = needsText[language];
    const nameOf = (need: Need | undefined): string => (need ? skillText[language][need].name : text.nothing);
    if (modeOf(rules) !== 'no-guess') return [];
    return [
      settingRow(
        text.logic,
        LOGICS,
        rules.logic ?? 'any',
        (logic) => text.logics[logic],
        (logic) => table.changeRules(withLogic(rules, logic)),
      ),
      settingRow(text.needs, [undefined, ...NEEDS], rules.needs, nameOf, (need) =>
        table.changeRules(withNeed(rules, need)),
      ),
    ];
  }

  #settingRows(): Row[] {
    const { app } = this;
    const { text, language, settings } = app;
    const game = this.#game;
    const onOff = (isOn: boolean): string => (isOn ? text.menu.on : text.menu.off);
    const nameOf = (choice: Language): string => (app.isAscii ? choice : LANGUAGE_NAMES[choice]);
    return [
      this.#modeRow(),
      ...this.#logicRows(),
      settingRow(
        text.menu.theme,
        THEMES,
        settings.theme ?? DEFAULT_THEME,
        (theme) => text.themes[theme],
        (theme) => app.changeSettings({ theme }),
      ),
      settingRow(text.menu.language, LANGUAGES, language, nameOf, (choice) =>
        app.changeSettings({ language: choice }),
      ),
      settingRow(text.menu.questionMarks, [false, true], settings.questionMarks, onOff, (questionMarks) =>
        app.changeSettings({ questionMarks }),
      ),
      settingRow(keyText[language].game['flag-mode'], [false, true], game.flagMode, onOff, (isOn) => {
        game.flagMode = isOn;
      }),
    ];
  }
}
