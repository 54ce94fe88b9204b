import { onTestFinished } from 'vitest';
import { inWindow } from '../../../src/learn/puzzles/window.ts';
import { describeSheet } from '../../../src/messages/learn/index.ts';
import { Tutor } from '../../../src/play/learn/tutor.ts';
import { Keeper } from '../../../src/play/storage/keeper.ts';
import { inlineRunner } from '../../../src/play/tasks.ts';
import { testHost } from '../../support/host.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';

/** A tutor with a fake host, and a pupil who can see the answers. */
export function openTutor({ disk = memoryDisk(), topic = undefined } = {}) {
  const [posed, orders, failures, notices] = [[], [], [], []];
  const run = async (name, input, control) => {
    if (name === 'puzzle') orders.push(input);
    // Most tests need only some puzzle, and the quickest to find will do.
    const output = await inlineRunner.run(
      name,
      name === 'puzzle' && topic ? { ...input, topic } : input,
      control,
    );
    if (name === 'puzzle') posed.push(output);
    if (name === 'missed') posed.push(...output.map(({ puzzle }) => puzzle));
    return output;
  };
  const host = testHost({ run });
  const store = memoryStore(disk);
  const keeper = new Keeper(store, host, (notice) => notices.push(notice));
  const tutor = new Tutor({ host, keeper, onFailure: (error) => failures.push(error) });
  onTestFinished(() => tutor.close());

  /** The puzzle on show, with its cells as the window numbers them. */
  const current = () => {
    const { faces, width } = tutor.sheet.board;
    const puzzle = posed.findLast(
      ({ position, window }) =>
        window.width === width &&
        position.cells.every(
          (state, cell) => state > 8 || (faces[inWindow(position, window, cell)] ?? state) === state,
        ),
    );
    const shown = (cells) => cells.map((cell) => inWindow(puzzle.position, puzzle.window, cell));
    const [safe, mines] = [shown(puzzle.best ?? puzzle.answer.safe), shown(puzzle.answer.mines)];
    const unsure = [...faces.keys()].filter(
      (cell) => faces[cell] === 'hidden' && ![...safe, ...mines].includes(cell),
    );
    return { ...puzzle, safe, mines, unsure };
  };
  const solve = async () => {
    const { safe, mines, goal } = current();
    const moves = [
      ...mines.map((cell) => ({ action: 'flag', cell })),
      ...safe.map((cell) => ({ action: 'open', cell })),
    ];
    for (const move of goal === 'all' ? moves : moves.slice(-1)) await tutor.play(move);
  };
  const moveOn = async () => {
    const { sitting } = tutor;
    for (const { index } = sitting; sitting.index === index && !sitting.isOver; )
      await tutor.act(tutor.sheet.actions[0]);
  };
  const words = (language = 'en') => describeSheet(tutor.sheet, 'touch', language).join('\n');
  const entries = () => tutor.jobs.settled().then(() => keeper.practice.read());
  return {
    tutor,
    host,
    keeper,
    store,
    disk,
    orders,
    failures,
    notices,
    current,
    solve,
    moveOn,
    words,
    entries,
  };
}
