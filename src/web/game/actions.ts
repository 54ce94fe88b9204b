// What the game's keys and buttons do.
import { LEVELS, type Level } from '../../core/board.ts';
import type { GameAction } from '../../play/keys.ts';
import { retryOf } from '../../play/new-game.ts';
import type { App } from '../app.ts';
import { beginDaily, chooseBoard, newGame } from './begin.ts';

const toLevel = (level: Level) => (app: App) => chooseBoard(app, LEVELS[level], app.preferences.shared.mode);

export const ACTIONS = {
  new: newGame,
  retry: ({ table }) => table.begin(retryOf(table.session)),
  beginner: toLevel('beginner'),
  intermediate: toLevel('intermediate'),
  expert: toLevel('expert'),
  custom: (app) => app.openDialog('board'),
  daily: (app) => beginDaily(app),
  'flag-mode'(app) {
    app.table.flagMode = !app.table.flagMode;
    app.announce(app.text.flagMode(app.table.flagMode));
  },
  pause: ({ table }) => (table.session.paused ? table.session.resume() : table.pause()),
  undo: ({ table }) => table.retrace('undo'),
  redo: ({ table }) => table.retrace('redo'),
  hint: ({ table }) => table.coach.hint(),
  odds: ({ table }) => table.coach.toggleOdds(),
  solver: ({ table }) => table.coach.toggleSolver(),
  share: (app) => app.openDialog('share'),
  'enter-code': (app) => app.openDialog('open'),
  review(app) {
    const { replay, game } = app.table.session;
    if (replay && game.status !== 'playing') app.review({ kind: 'replay', format: 'demine', replay });
    else app.show('review');
  },
  history: (app) => app.show('stats'),
  stats: (app) => app.show('stats'),
  menu(app) {
    const { coach, laying } = app.table;
    if (!coach.solverPlays && !coach.thinking.slow && !coach.counting.slow && !laying.slow)
      app.openDialog('menu');
    coach.stop();
    laying.cancel();
  },
  help: (app) => app.openDialog('help'),
} satisfies Partial<Record<GameAction, (app: App) => void>>;

export type Command = keyof typeof ACTIONS;

export function isCommand(action: GameAction): action is Command {
  return action in ACTIONS;
}

/** Whether a command would do anything now. */
export function isAvailable({ table: { session } }: App, command: Command): boolean {
  const { game } = session;
  if (command === 'undo') return game.lastMove !== undefined && game.status !== 'won';
  if (command === 'redo') return game.nextMove !== undefined;
  if (command === 'share' || command === 'retry') return game.layout !== undefined;
  if (command === 'pause') return session.clockRunning || session.paused;
  return game.status === 'playing' || !['hint', 'odds', 'solver'].includes(command);
}
