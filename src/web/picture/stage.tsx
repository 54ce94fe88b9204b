import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../play/scanner/placing.ts';
import type { Box, Picture } from '../../scan/picture.ts';
import { paint } from './pixels.ts';

interface Props {
  readonly picture: Picture;
  /** The part that is shown, in whole pixels; all of it by default. */
  readonly part?: Box;
  /** How many cells wide that part is. It scrolls rather than make them too small to tap. */
  readonly columns?: number;
  readonly children?: ComponentChildren;
}

/** A picture, under whatever is laid over it. */
export function Stage({ picture, part, columns, children }: Props): JSX.Element {
  const { left, top, width, height } = part ?? { left: 0, top: 0, ...picture };
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, picture, { left, top, width, height });
  }, [picture, left, top, width, height]);
  return (
    <div class="shot-stage">
      <div
        class={columns ? 'shot in-cells' : 'shot'}
        style={{ '--shape': width / height, '--columns': columns }}
      >
        <canvas ref={canvas} />
        {children}
      </div>
    </div>
  );
}

/** Where a pointer is, in the units of the drawing that hears it. */
export function pointIn({
  currentTarget,
  clientX,
  clientY,
}: MouseEvent & { currentTarget: SVGSVGElement }): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return [x, y];
}
