// What `demine info` and `demine convert` say.
import type { LeftOut } from '../../formats/left-out.ts';
import { counted } from '../figures.ts';

export type FilesText = typeof en;

export const en = {
  labels: {
    file: 'File',
    format: 'Format',
    board: 'Board',
    bbbv: '3BV',
    openings: 'Openings',
    islands: 'Islands',
    zini: 'ZiNi',
    outcome: 'Result',
    time: 'Time (s)',
    speed: '3BV/s',
    clicks: 'Clicks',
    efficiency: 'Efficiency',
    player: 'Player',
    date: 'Date',
  },
  kinds: { layout: 'layout', position: 'position', replay: 'replay' },
  outcomes: { won: 'won', lost: 'lost', unfinished: 'unfinished' },
  progress: (done: number, total: number) => `${done} of ${total} files`,
  failures: (failed: number, total: number) => `${failed} of ${counted(total, 'file')} could not be read.`,
  onlyFirst: 'The file holds more than one entry; only the first was converted.',
  leftOut: {
    start: 'This format has no start cell, so it was left out.',
    moves: 'This format holds a board and no moves, so the moves were left out.',
    undone: 'This format has no undo, so the moves that were taken back were left out.',
    'after-loss': 'This format has no undo, so the game ends at its first loss.',
    help: 'This format cannot record hints or other help, so the game is marked as played on a known board (UPK).',
    'free-start':
      'This format has no start cell, so it became the first click, and the game is marked as played on a known board (UPK).',
  } satisfies Record<LeftOut, string>,
};
