// Setting the grid by hand: its two corners on the picture, and its columns and rows beside it.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { scanText } from '../../messages/scan/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { CORNERS, type Corner, nearestCorner, type Point, pointOf } from '../../play/scanner/placing.ts';
import type { Scanner } from '../../play/scanner/scanner.ts';
import { MOST_LINES, type Picture, type Placement } from '../../scan/picture.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { pointIn, Stage } from './stage.tsx';

interface Props {
  readonly scanner: Scanner;
  readonly placing: Placement;
}

const NUDGES: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** On the screen. A press this near a corner takes hold of it, so that a finger need not hide it; any other moves it there. */
const GRIP_PIXELS = 44;

export function PlacedGrid({
  scanner,
  placing,
  picture,
}: Props & { readonly picture: Picture }): JSX.Element {
  const { page } = scanText[usePreferences().language];
  const drag = useRef<{ corner: Corner; offset: Point } | undefined>(undefined);
  const follow = ([x, y]: Point): void => {
    if (drag.current)
      scanner.moveCorner(drag.current.corner, [x + drag.current.offset[0], y + drag.current.offset[1]]);
  };
  const nudge = (corner: Corner, event: KeyboardEvent): void => {
    const way = NUDGES[event.key];
    if (!way) return;
    event.preventDefault();
    const [[x, y], step] = [pointOf(placing, corner), event.shiftKey ? 10 : 1];
    scanner.moveCorner(corner, [x + step * way[0], y + step * way[1]]);
  };
  return (
    <Stage picture={picture}>
      <svg
        class="placing"
        aria-hidden="true"
        viewBox={`0 0 ${picture.width} ${picture.height}`}
        onPointerDown={(event) => {
          const point = pointIn(event);
          const corner = nearestCorner(placing, point);
          const [x, y] = pointOf(placing, corner);
          const offset: Point = [x - point[0], y - point[1]];
          const isNear =
            (Math.hypot(...offset) * event.currentTarget.clientWidth) / picture.width < GRIP_PIXELS;
          drag.current = { corner, offset: isNear ? offset : [0, 0] };
          event.currentTarget.setPointerCapture(event.pointerId);
          follow(point);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && follow(pointIn(event))
        }
      >
        <path d={linesOf(placing)} />
      </svg>
      {CORNERS.map((corner) => {
        const [x, y] = pointOf(placing, corner);
        const style = { left: `${(100 * x) / picture.width}%`, top: `${(100 * y) / picture.height}%` };
        return (
          <button
            key={corner}
            type="button"
            class="corner"
            aria-label={page.corners[corner]}
            style={style}
            onKeyDown={(event) => nudge(corner, event)}
          />
        );
      })}
    </Stage>
  );
}

function linesOf({ box, width, height }: Placement): string {
  const shares = (lines: number): number[] =>
    Array.from({ length: (lines || 1) + 1 }, (_, line) => line / (lines || 1));
  const columns = shares(width).map((share) => `M${box.left + share * box.width} ${box.top}v${box.height}`);
  const rows = shares(height).map((share) => `M${box.left} ${box.top + share * box.height}h${box.width}`);
  return [...columns, ...rows].join('');
}

export function PlacingFields({ scanner, placing }: Props): JSX.Element {
  const { language, text } = usePreferences();
  const { page } = scanText[language];
  const first = useRef(placing).current;
  const isWrong = Number.isNaN(placing.width * placing.height);
  return (
    <>
      <p>{page.placing}</p>
      <div class="numbers">
        {(['width', 'height'] as const).map((side) => (
          <Field key={side} label={viewText[language].board[side]}>
            <input
              name={side}
              inputMode="numeric"
              autocomplete="off"
              aria-invalid={Number.isNaN(placing[side])}
              defaultValue={first[side]}
              onInput={({ currentTarget }) => scanner.typeLines(side, currentTarget.value)}
            />
          </Field>
        ))}
      </div>
      {isWrong && <p class="fault">{page.badLines(MOST_LINES)}</p>}
      <div class="row">
        <Button
          class="primary"
          label={page.readPlaced}
          disabled={isWrong}
          onClick={() => scanner.readPlaced()}
        />
        <Button label={text.cancel} onClick={() => scanner.cancelPlacing()} />
      </div>
    </>
  );
}
