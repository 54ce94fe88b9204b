// What the game's keys and buttons do.
import { LEVELS, type Level } from '../../core/board.ts';
import type { GameChoice } from '../../play/dealer.ts';
import type { GameAction } from '../../play/keys.ts';
import type { Table } from '../../play/table.ts';
import { forgetLink } from '../inbox.ts';
import type { Navigation } from '../navigation.ts';
import type { GameBoard } from './game-board.ts';

/** Puts a game on the table, and goes there. */
export type Play = (choice: GameChoice, isFromLink?: boolean) => Promise<void>;

interface Parts {
  readonly table: Table;
  readonly board: GameBoard;
  readonly navigation: Navigation;
}

type Action = (parts: Parts, play: Play) => unknown;

const toLevel =
  (level: Level): Action =>
  (_, play) =>
    play({ kind: 'board', board: LEVELS[level] });

const ACTIONS = {
  new: (_, play) => play({ kind: 'new' }),
  retry: (_, play) => play({ kind: 'retry' }),
  daily: (_, play) => play({ kind: 'daily' }),
  beginner: toLevel('beginner'),
  intermediate: toLevel('intermediate'),
  expert: toLevel('expert'),
  custom: ({ navigation }) => navigation.openDialog('board'),
  'flag-mode': ({ board }) => board.toggleFlagMode(),
  pause: ({ table: { round } }) => (round.session.paused ? round.resume() : round.pause()),
  undo: ({ table }) => table.round.retrace('undo'),
  redo: ({ table }) => table.round.retrace('redo'),
  hint: ({ table }) => table.round.askHint(),
  'previous-frame': ({ table }) => table.round.stepProof('previous-frame'),
  'next-frame': ({ table }) => table.round.stepProof('next-frame'),
  answer: ({ table }) => table.round.stepProof('answer'),
  odds({ table: { round } }) {
    round.resume();
    round.adviser.wantsOdds = !round.adviser.wantsOdds;
  },
  solver: ({ table: { round } }) =>
    round.adviser.solverPlays ? round.adviser.stopSolver() : round.adviser.runSolver(),
  share: ({ navigation }) => navigation.openDialog('share'),
  'enter-code': ({ navigation }) => navigation.openDialog('open'),
  review: ({ navigation }) => navigation.show('review'),
  learn({ table, navigation }) {
    const lesson = table.lessonAtHand;
    navigation.show('learn', lesson ? ['lesson', lesson] : []);
  },
  missed({ table, navigation }) {
    const start = table.missedToFind();
    if (start) navigation.show('learn', [start.kind, start.game]);
  },
  history: ({ navigation }) => navigation.show('stats'),
  stats: ({ navigation }) => navigation.show('stats'),
  coach: ({ navigation }) => navigation.show('stats'),
  menu({ table, board, navigation }) {
    const isBusy = table.round.adviser.solverPlays || table.jobs.slow;
    if (isBusy) table.round.cancel();
    else if (table.round.adviser.hint?.walkthrough) board.closeProof();
    else if (!table.unconfirmed) navigation.openDialog('menu');
  },
  help: ({ navigation }) => navigation.openDialog('help'),
} satisfies Partial<Record<GameAction, Action>>;

export type Command = keyof typeof ACTIONS;

export function isCommand(action: GameAction): action is Command {
  return action in ACTIONS;
}

export class Commands {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  readonly play: Play = async (choice, isFromLink) => {
    const { table, navigation } = this.#parts;
    if (!isFromLink) forgetLink();
    await table.begin(choice);
    navigation.show('play');
  };

  /** What would lose the game must be deliberate, or be asked for twice. In a dialog, it closes that first. */
  run(command: Command, isDeliberate = true): void {
    const { table, navigation } = this.#parts;
    const isRisky = !isDeliberate && (command === 'new' || command === 'retry');
    if (!this.isAvailable(command) || (isRisky && !table.confirm(command))) return;
    if (navigation.dialog) navigation.closeDialog();
    ACTIONS[command](this.#parts, this.play);
    table.withdrawQuestion();
  }

  /** Whether a command would do anything now. */
  isAvailable(command: Command): boolean {
    const { game, clockRunning, paused } = this.#parts.table.session;
    if (command === 'undo') return game.lastMove !== undefined && game.status !== 'won';
    if (command === 'redo') return game.nextMove !== undefined;
    if (command === 'share' || command === 'retry') return game.layout !== undefined;
    if (command === 'pause') return clockRunning || paused;
    return game.status === 'playing' || !['hint', 'answer', 'odds', 'solver'].includes(command);
  }
}
