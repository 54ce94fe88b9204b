// Whatever hands, sheets and layouts do, a move comes only from a tap, click or long press on a cell in sight and at rest.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CELL, LONG_MS, Rig, SIDE } from './rig.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pointer = fc.constantFrom('thumb', 'thumb', 'finger', 'finger', 'third', 'pen', 'mouse');
// Few places, so that presses often repeat one. Two of them are just off the board.
const length = fc.constantFrom(-5, 15, 15, 45, 135, SIDE * CELL - 5, SIDE * CELL + 5);
const wobble = fc.constantFrom(-40, -4, 0, 4, 40);
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const steps = fc.array(
  fc.tuple(
    fc.oneof(
      {
        weight: 12,
        arbitrary: step('toggle', {
          pointer,
          x: length,
          y: fc.constantFrom(15, 45),
          button: fc.constantFrom(0, 0, 2),
        }),
      },
      { weight: 8, arbitrary: step('lift') },
      { weight: 3, arbitrary: step('move', { pointer, x: wobble, y: wobble }) },
      { weight: 1, arbitrary: step('cancel', { pointer }) },
      { weight: 2, arbitrary: step('sheet') },
      { weight: 1, arbitrary: step('shift', { y: fc.integer({ min: 1, max: 59 }) }) },
    ),
    fc.constantFrom(0, 10, 60, 60, 150, 400, 900),
  ),
  { maxLength: 40, size: 'max' },
);

const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Plays the steps while keeping its own account of each stroke, against which every move is checked. */
class Witness {
  rig = new Rig();
  strokes = new Map();
  seen = new Set();
  #lifting;
  #shiftedAt = -Infinity;
  #lastPress;

  constructor(flagMode) {
    Object.assign(this.rig, { flagMode, onHeard: (what, cell) => this.#check(what, cell) });
  }

  take({ kind, pointer, x, y, button }) {
    const { rig, strokes } = this;
    const stroke = strokes.get(pointer);
    if (kind === 'toggle' && !stroke) this.#press(pointer, { x, y }, button);
    else if (kind === 'toggle') this.#lift(stroke);
    else if (kind === 'lift' && strokes.size > 0) this.#lift([...strokes.values()][0]);
    else if (kind === 'move' && stroke) this.#move(stroke, { x: stroke.at.x + x, y: stroke.at.y + y });
    else if (kind === 'cancel' && stroke) {
      strokes.delete(pointer);
      rig.cancel(pointer);
    } else if (kind === 'sheet') {
      this.#taint('a sheet came or went');
      rig.cover(!rig.isCovered);
    } else if (kind === 'shift') {
      this.#taint('the board shifted');
      this.#shiftedAt = Date.now();
      rig.shift(0, (rig.corner.y + y) % 60);
    }
  }

  #press(id, at, wanted) {
    const { rig } = this;
    const button = id === 'pen' || id === 'mouse' ? wanted : 0;
    const isFinger = id !== 'mouse' && button === 0;
    const stroke = {
      id,
      button,
      isFinger,
      at,
      landing: at,
      cell: rig.cellAt(at),
      since: Date.now(),
      faults: [],
    };
    const last = this.#lastPress;
    if (rig.isCovered) stroke.faults.push('it began on a sheet');
    if (stroke.cell === undefined) stroke.faults.push('it began off the board');
    if (stroke.since - this.#shiftedAt < 250) stroke.faults.push('the board had just shifted');
    if (last?.wasOnSheet && stroke.since - last.since < 400 && apart(at, last.landing) < 5)
      stroke.faults.push('it was the second half of a double click on a sheet');
    if (isFinger) this.#join(stroke);
    // An echo leaves the first half as the one to compare with, so only a press after a quiet spell is surely a first.
    const isFirst = !last || stroke.since - (last.liftedAt ?? stroke.since) > 500;
    this.#lastPress = Object.assign(stroke, { wasOnSheet: rig.isCovered && isFirst });
    this.strokes.set(id, stroke);
    rig.down(id, at, { button });
  }

  #join(stroke) {
    for (const other of this.#fingers) {
      if (other.hasDragged) stroke.faults.push('it joined a drag');
      if (stroke.since - other.since >= 20) continue;
      for (const each of [stroke, other]) each.faults.push('it was one of a pair');
    }
  }

  #move(stroke, at) {
    stroke.at = at;
    if (stroke.isFinger && apart(at, stroke.landing) > 10) {
      stroke.hasDragged = true;
      for (const each of this.#fingers) each.faults.push('a finger dragged');
    }
    this.rig.move(stroke.id, at);
  }

  #lift(stroke) {
    const wasCovered = this.rig.isCovered;
    stroke.liftedAt = Date.now();
    this.#lifting = stroke;
    this.rig.up(stroke.id);
    this.#lifting = undefined;
    this.strokes.delete(stroke.id);
    if (wasCovered !== this.rig.isCovered) this.#taint('a sheet went');
  }

  get #fingers() {
    return [...this.strokes.values()].filter(({ isFinger }) => isFinger);
  }

  #taint(fault) {
    for (const { faults } of this.strokes.values()) faults.push(fault);
  }

  #check(what, cell) {
    if (cell === undefined) return;
    const [verb, button] = what.split(' ');
    const fits = (stroke) => {
      const heldMs = Date.now() - stroke.since;
      if (button)
        return (
          !stroke.isFinger &&
          stroke.button === (button === 'right' ? 2 : 0) &&
          this.rig.cellAt(stroke.at) === cell
        );
      return stroke.isFinger && stroke.cell === cell && (verb === 'tap') === heldMs < LONG_MS;
    };
    const needsLift = verb === 'tap' || verb === 'release' || (verb === 'hold' && this.rig.flagMode);
    const causes = (needsLift ? [this.#lifting] : [...this.strokes.values()]).filter(
      (each) => each && fits(each),
    );
    const cause = causes.find(({ faults }) => faults.length === 0) ?? causes[0];
    expect(cause?.faults, `${what} ${cell}`).toEqual([]);
    expect(this.rig.isCovered).toBe(false);
    if (verb !== 'press') cause.faults.push('it has made its move');
    this.seen.add(what);
  }
}

test('no sequence of touches, pens, clicks, sheets and shifts makes a move that was not meant', () => {
  const seen = new Set();
  fc.assert(
    fc.property(steps, fc.boolean(), (sequence, flagMode) => {
      const witness = new Witness(flagMode);
      for (const [action, ms] of sequence) {
        witness.take(action);
        witness.rig.wait(ms);
      }
      witness.rig.wait(5000);
      for (const what of witness.seen) seen.add(what);
    }),
    { numRuns: 2000 },
  );
  expect([...seen].sort()).toEqual([
    'hold',
    'press left',
    'press right',
    'release left',
    'release right',
    'tap',
  ]);
});

test('whatever came before, a plain tap after a pause is heard', () => {
  fc.assert(
    fc.property(steps, (sequence) => {
      const witness = new Witness(false);
      const { rig } = witness;
      for (const [action, ms] of sequence) {
        witness.take(action);
        rig.wait(ms);
      }
      while (witness.strokes.size > 0) witness.take({ kind: 'lift' });
      rig.cover(false);
      rig.wait(500);
      rig.heard = [];
      witness.take({ kind: 'toggle', pointer: 'thumb', x: 100, y: 100 });
      rig.wait(60);
      witness.take({ kind: 'lift' });
      expect(rig.heard).toEqual([['tap', rig.cellAt({ x: 100, y: 100 })]]);
    }),
  );
});
