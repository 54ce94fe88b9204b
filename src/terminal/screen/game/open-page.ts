import type { Replay } from '../../../core/replay.ts';
import { screenText } from '../../../messages/screen/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import type { App } from '../app.ts';
import { customSizePrompt, shareCodePrompt, sharePage } from '../pages/boards.ts';
import { gameHelp } from '../pages/help.ts';
import { Menu } from '../pages/menu.ts';
import { HistoryPage, statsPage } from '../pages/records.ts';
import { ReplayView } from '../replay/replay-view.ts';
import type { GameView } from './game-view.ts';

/** Opens the screen that an action stands for. Returns whether it stands for one. */
export function openPage(action: GameAction, app: App, game: GameView): boolean {
  const { session } = game;
  const watch = (replay: Replay): void =>
    app.open(new ReplayView(app, replay, (branch) => game.begin(branch)));
  const openers: Partial<Record<GameAction, () => void>> = {
    menu: () => app.open(new Menu(app, game)),
    help: () => app.open(gameHelp(app)),
    custom: () => app.open(customSizePrompt(app, game)),
    'enter-code': () => app.open(shareCodePrompt(app, game)),
    stats: () => app.launchFirst(app.keeper.history().then((history) => app.open(statsPage(app, history)))),
    history: () =>
      app.launchFirst(app.keeper.history().then((history) => app.open(new HistoryPage(app, history, watch)))),
    share: () => {
      if (session.game.layout) app.open(sharePage(app, session.game.layout));
      else game.remark((language) => screenText[language].noCodeYet);
    },
    // A review of a game that is still on would be a hint that nobody counts.
    review: () => {
      const replay = session.game.status !== 'playing' && session.replay;
      if (replay) watch(replay);
      else game.remark((language) => screenText[language].noReviewYet);
    },
  };
  openers[action]?.();
  return action in openers;
}
