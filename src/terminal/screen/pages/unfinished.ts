import { gameText } from '../../../messages/game/index.ts';
import { describeUnfinished, unfinishedText } from '../../../messages/unfinished.ts';
import type { UnfinishedGame } from '../../../play/storage/keeper.ts';
import type { App } from '../app.ts';
import type { GameView } from '../game/game-view.ts';
import { Page, type PageContent, type Row } from './page.ts';

/** Every unfinished game, each with Resume and Discard. */
export class UnfinishedPage extends Page {
  readonly #game: GameView;
  #games: readonly UnfinishedGame[];

  constructor(app: App, game: GameView, games: readonly UnfinishedGame[]) {
    super(app);
    this.#game = game;
    this.#games = games;
  }

  protected content(): PageContent {
    const { language, text } = this.app;
    const words = unfinishedText[language];
    const { resume: resumeLabel } = gameText[language];
    const rows = this.#games.flatMap((game): Row[] => [
      {
        spans: [{ text: `${resumeLabel}  ${describeUnfinished(game, language)}`, tone: 'text' }],
        choose: () => this.app.launchFirst(this.#game.begin({ kind: 'resume', id: game.id })),
      },
      {
        spans: [{ text: words.discard, tone: 'faint' }],
        choose: () => this.app.launchFirst(this.#discard(game.id)),
      },
    ]);
    return {
      title: words.title,
      rows,
      shortcuts: [
        { key: '↑↓', label: text.move },
        { key: 'Enter', label: text.menu.pick },
      ],
    };
  }

  async #discard(id: string): Promise<void> {
    await this.app.table.discard(id);
    this.#games = this.#games.filter((game) => game.id !== id);
    // A second Enter must not fall on the next game's Discard.
    this.key('home');
    if (this.#games.length === 0) this.app.reset(this.#game);
  }
}
