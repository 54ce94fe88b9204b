// The history and the statistics, in the same lines as their commands print.
import { type GameSummary, type GroupStats, statisticsOf } from '../../../analysis/statistics.ts';
import type { Replay } from '../../../core/replay.ts';
import { historyText } from '../../../messages/history/index.ts';
import { keyText } from '../../../messages/keys/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import { historyLines } from '../../records/history-view.ts';
import { statsLines } from '../../records/stats-view.ts';
import type { App } from '../app.ts';
import type { Span } from '../frame.ts';
import type { Tone } from '../look/look.ts';
import { say, wrap } from '../panel.ts';
import { type Content, Page, type Row, rowsOf } from './page.ts';
import { TextPage } from './text-page.ts';

/** Older games are reached with `demine history` and `demine replay`. */
const MOST_GAMES = 1000;
const OUTCOME_TONES: Record<GameSummary['outcome'], Tone> = { won: 'good', lost: 'text', abandoned: 'faint' };

export function statsPage(app: App, history: readonly GameSummary[]): TextPage {
  const { language, isAscii: ascii } = app;
  const groups: GroupStats[] = statisticsOf(history);
  return new TextPage(app, keyText[language].game.stats, (width) => {
    const lines = statsLines(groups, { language, width, ascii });
    const noteStart = lines.lastIndexOf('') + 1;
    return lines.map((text, index): Span[] => {
      if (index >= noteStart) return [{ text, tone: 'faint' }];
      return [{ text, tone: text.startsWith(' ') ? 'text' : 'accent' }];
    });
  });
}

/** The latest game first. Picking one opens it in the viewer. */
export class HistoryPage extends Page {
  readonly #games: readonly GameSummary[];
  readonly #total: number;
  readonly #watch: (replay: Replay) => Promise<void>;
  #laidOut: { readonly width: number; readonly content: Content } | undefined;

  constructor(app: App, history: readonly GameSummary[], watch: (replay: Replay) => Promise<void>) {
    super(app);
    this.#games = history.slice(-MOST_GAMES).reverse();
    this.#total = history.length;
    this.#watch = watch;
  }

  protected content(width: number): Content {
    if (this.#laidOut?.width !== width) this.#laidOut = { width, content: this.#layOut(width) };
    return this.#laidOut.content;
  }

  protected override onAction(action: GameAction): void {
    if (action === 'review') this.key('enter');
    else super.onAction(action);
  }

  #layOut(width: number): Content {
    const { language, isAscii: ascii, text } = this.app;
    const games = this.#games;
    const words = historyText[language];
    const title = keyText[language].game.history;
    if (games.length === 0) return { title, rows: rowsOf(wrap(say('faint', words.noGames), width)) };
    const [heading, ...lines] = historyLines(games, { language, width, ascii });
    const rows = games.map(
      (game, index): Row => ({
        spans: [{ text: lines[index], tone: OUTCOME_TONES[game.outcome] }],
        choose: () => this.app.launchFirst(this.#open(game.id)),
      }),
    );
    const notes = [
      title,
      this.#total > games.length && text.latestOf(games.length, this.#total),
      games.some(({ assisted }) => assisted) && words.assistedNote,
    ];
    return {
      title: notes.filter(Boolean).join('  '),
      heading: [[{ text: heading, tone: 'accent' }]],
      rows,
      shortcuts: [
        { key: '↑↓', label: text.move },
        { key: 'Enter', label: keyText[language].game.review },
      ],
    };
  }

  async #open(id: string): Promise<void> {
    const replay = await this.app.keeper.replayOf(id);
    if (replay) await this.#watch(replay);
    // Why it could not be read is told under the board.
    else this.app.back();
  }
}
