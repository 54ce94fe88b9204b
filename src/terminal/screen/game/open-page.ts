import type { Moment } from '../../../analysis/coach/moments.ts';
import type { Replay } from '../../../core/replay.ts';
import type { GameAction } from '../../../play/keys.ts';
import type { OpensAt } from '../../../play/reviewer.ts';
import type { App } from '../app.ts';
import { openLearn } from '../learn/open-learn.ts';
import { customSizePrompt, shareCodePrompt, sharePage } from '../pages/boards.ts';
import { gameHelp } from '../pages/help.ts';
import { Menu } from '../pages/menu.ts';
import type { GameView } from './game-view.ts';

/** Opens the screen that an action stands for. Returns whether it stands for one. */
export function openPage(action: GameAction, app: App, game: GameView): boolean {
  const { table } = app;
  const { layout } = table.session.game;
  const openers: Partial<Record<GameAction, () => void>> = {
    menu: () => app.open(new Menu(app, game)),
    help: () => app.open(gameHelp(app)),
    custom: () => app.open(customSizePrompt(app, game)),
    'enter-code': () => app.open(shareCodePrompt(app, game)),
    stats: () => app.launchFirst(openRecords('stats', app, game)),
    history: () => app.launchFirst(openRecords('history', app, game)),
    learn: () => {
      const lesson = table.lessonAtHand;
      app.launchFirst(openLearn(app, lesson && { kind: 'lesson', lesson }));
    },
    missed: () => {
      const start = table.missedToFind();
      if (start) app.launchFirst(openLearn(app, start));
    },
    coach: () => app.launchFirst(openCoach(app, game)),
    share: () => {
      if (layout) app.open(sharePage(app, layout));
      else table.round.say({ kind: 'no-code-yet' });
    },
    review: () => {
      const replay = table.replayToReview();
      if (replay) app.launchFirst(watch(replay, app, game));
    },
  };
  openers[action]?.();
  return action in openers;
}

// These screens are loaded on first use, which keeps the solver and the review out of start-up.

async function openRecords(kind: 'stats' | 'history', app: App, game: GameView): Promise<void> {
  const [{ HistoryPage, StatsPage }, history] = await Promise.all([
    import('../pages/records.ts'),
    app.table.history(),
  ]);
  if (!history) return;
  const RecordsPage = kind === 'stats' ? StatsPage : HistoryPage;
  app.open(new RecordsPage(app, history, (replay) => watch(replay, app, game)));
}

async function openCoach(app: App, game: GameView): Promise<void> {
  const { CoachPage } = await import('../pages/coach.ts');
  const watchMoment = async (moment: Moment): Promise<void> => {
    const replay = await app.keeper.replayOf(moment.game);
    if (replay) await watch(replay, app, game, moment);
  };
  app.open(new CoachPage(app, { watch: watchMoment, learn: (start) => openLearn(app, start) }));
}

async function watch(replay: Replay, app: App, game: GameView, opensAt: OpensAt = 'outcome'): Promise<void> {
  const { ReplayView } = await import('../replay/replay-view.ts');
  app.open(new ReplayView(app, replay, opensAt, (choice, cursor) => game.begin(choice, cursor)));
}
