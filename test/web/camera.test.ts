import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from '../../src/web/board/camera.ts';
import { percentsOf } from '../../src/web/board/scene.ts';

const between = (min, max) => fc.integer({ min, max });

test('after any zoom and pan, a revealed cell is on whole pixels and is the one that a click there hits', () => {
  const cases = fc.record({
    board: fc.record({ width: between(1, 1000), height: between(1, 1000) }),
    viewport: fc.record({ width: between(300, 2500), height: between(300, 1400) }),
    upright: fc.boolean(),
    ratio: fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3),
    zoom: between(1, 200),
    pan: fc.tuple(between(-1e5, 1e5), between(-1e5, 1e5)),
    pick: fc.nat(),
  });
  fc.assert(
    fc.property(cases, ({ board, viewport, upright, ratio, zoom, pan, pick }) => {
      const camera = new Camera(board, upright, ratio);
      const cell = pick % (board.width * board.height);
      camera.resize(viewport);
      camera.zoomTo(zoom);
      camera.panBy(...pan);
      camera.reveal(cell);
      const { x, y } = camera.pointOf(camera.slotOf(cell));
      expect(x * ratio).toBeCloseTo(Math.round(x * ratio), 5);
      for (const inset of [0.1, camera.cellSize - 0.1])
        expect(camera.cellAt({ x: x + inset, y: y + inset })).toBe(cell);
    }),
  );
});

test('only a certain cell shows as 0 or 100 percent', () => {
  const probabilities = Float64Array.of(0, 0, 0.001, 0.496, 0.999, 1, 1);
  expect([...percentsOf({ exact: true, probabilities, safe: [0], mines: [6] })]).toEqual([
    0, 1, 1, 50, 99, 99, 100,
  ]);
});
