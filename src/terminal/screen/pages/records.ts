// The history and the statistics, in the same lines as their commands print.
import type { ListedGame } from '../../../analysis/ranking.ts';
import { type GameSummary, statisticsOf } from '../../../analysis/statistics.ts';
import type { Replay } from '../../../core/replay.ts';
import { historyText } from '../../../messages/history/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { searchText } from '../../../messages/search/index.ts';
import { Finder, searchIn } from '../../../play/finder.ts';
import type { GameAction } from '../../../play/keys.ts';
import { historyLines, historyNotes } from '../../records/history-view.ts';
import { describeSearch } from '../../records/search-view.ts';
import { groupLines } from '../../records/stats-view.ts';
import type { App } from '../app.ts';
import type { Tone } from '../look/look.ts';
import { say, wrap } from '../panel.ts';
import { FindPage } from './find.ts';
import { Page, type PageContent, type Row, rowsOf } from './page.ts';

type Watch = (replay: Replay) => Promise<void>;

/** The rest are reached by narrowing the search, or turning it round. */
const MOST_GAMES = 1000;
const OUTCOME_TONES: Record<GameSummary['outcome'], Tone> = { won: 'good', lost: 'text', abandoned: 'faint' };
const FIND_KEYS = ['f', '/'];

/** Picking a group lists its games, and picking a record opens the game that set it. */
export class StatsPage extends Page {
  readonly #history: readonly ListedGame[];
  readonly #groups: ReturnType<typeof statisticsOf>;
  readonly #watch: Watch;

  constructor(app: App, history: readonly ListedGame[], watch: Watch) {
    super(app);
    this.#history = history;
    this.#groups = statisticsOf(history);
    this.#watch = watch;
  }

  protected content(width: number): PageContent {
    const { app } = this;
    const { language, isAscii: ascii } = app;
    const { noGames, rankedNote } = historyText[language];
    const title = keyText[language].game.stats;
    if (this.#groups.length === 0) return { title, rows: rowsOf(wrap(say('faint', noGames), width)) };
    const rows = this.#groups.flatMap((group): Row[] => {
      const list = (): void => app.open(new HistoryPage(app, this.#history, this.#watch, searchIn(group)));
      const lines = groupLines(group, { language, width, ascii }).map(
        ({ text, isTitle, record }, index, { length }): Row => {
          // The page scrolls only as far as a row that can be picked.
          const isEdge = index === 0 || index === length - 1;
          const open = record && ((): void => app.launchFirst(openGame(record, app, this.#watch)));
          return {
            spans: [{ text, tone: isTitle ? 'accent' : 'text' }],
            choose: open ?? (isEdge ? list : undefined),
          };
        },
      );
      return [...lines, { spans: [] }];
    });
    return {
      title,
      heading: [...wrap(say('faint', rankedNote), width), []],
      rows,
      shortcuts: [
        { key: '↑↓', label: app.text.move },
        { key: 'Enter', label: searchText[language].open },
      ],
    };
  }
}

/** The games that were searched for, by default the latest first. Picking one opens it in the viewer. */
export class HistoryPage extends Page {
  readonly #finder: Finder;
  readonly #watch: Watch;
  #laidOut:
    | { readonly width: number; readonly found: readonly ListedGame[]; readonly content: PageContent }
    | undefined;

  constructor(app: App, history: readonly ListedGame[], watch: Watch, search?: Finder['search']) {
    super(app);
    this.#finder = new Finder(history, search);
    this.#watch = watch;
  }

  override key(key: string): void {
    if (FIND_KEYS.includes(key)) this.#find();
    else super.key(key);
  }

  protected content(width: number): PageContent {
    const { found } = this.#finder;
    if (this.#laidOut?.found !== found) this.backToTop();
    if (this.#laidOut?.width !== width || this.#laidOut.found !== found) {
      this.#laidOut = { width, found, content: this.#layOut(width) };
    }
    return this.#laidOut.content;
  }

  protected override onAction(action: GameAction): void {
    if (action === 'review') this.key('enter');
    else super.onAction(action);
  }

  #find(): void {
    if (this.#finder.games.length > 0) this.app.open(new FindPage(this.app, this.#finder));
  }

  #layOut(width: number): PageContent {
    const { app } = this;
    const { language, isAscii: ascii } = app;
    const { found, games, search } = this.#finder;
    const [words, text] = [historyText[language], searchText[language]];
    const title = keyText[language].game.history;
    if (games.length === 0) return { title, rows: rowsOf(wrap(say('faint', words.noGames), width)) };
    const shown = found.slice(0, MOST_GAMES);
    const count =
      found.length > shown.length ? text.firstOf(shown.length, found.length) : text.games(found.length);
    const view = { language, width, ascii };
    const notes = [...describeSearch(search, language), ...historyNotes(shown, view)];
    const above = notes.length > 0 ? wrap(say('faint', notes.join('  ')), width) : [];
    const find = { key: 'f', label: text.find, onClick: () => this.#find(), isVital: true };
    if (found.length === 0) {
      return {
        title,
        heading: above,
        rows: rowsOf(wrap(say('text', words.noMatch), width)),
        shortcuts: [find],
      };
    }
    const [heading, ...lines] = historyLines(shown, view, { withoutIds: true });
    return {
      title: `${title}  ${count}`,
      heading: [...above, [{ text: heading, tone: 'accent' }]],
      rows: shown.map((game, index) => ({
        spans: [{ text: lines[index], tone: OUTCOME_TONES[game.outcome] }],
        choose: () => app.launchFirst(openGame(game, app, this.#watch)),
      })),
      shortcuts: [
        { key: '↑↓', label: app.text.move },
        { key: 'Enter', label: keyText[language].game.review },
        find,
      ],
    };
  }
}

async function openGame({ id }: GameSummary, app: App, watch: Watch): Promise<void> {
  const replay = await app.keeper.replayOf(id);
  if (replay) await watch(replay);
  // Why it could not be read is told under the board.
  else app.back();
}
