import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import { viewText } from '../../messages/web/screens/index.ts';
import { usePreferences } from '../ui/hooks.ts';

const HEIGHT = 200;
const AVERAGED = 10;
/** How far from a point, in CSS pixels, a click or tap still picks it. */
const REACH = 24;

interface Props {
  readonly title: string;
  /** A figure for each win, oldest first. */
  readonly values: readonly (number | null)[];
  onPick(index: number): void;
}

/** Each win as a point, and their running average as a line. */
export function Chart({ title, values, onPick }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const { language, theme } = usePreferences();
  useEffect(() => {
    const node = ref.current;
    if (!node) return;
    const style = getComputedStyle(node);
    const colour = (name: string): string => style.getPropertyValue(`--${name}`);
    const line = { stroke: colour('line'), width: 1 };
    const axis = {
      stroke: colour('muted'),
      font: `12px ${colour('font')}`,
      grid: line,
      ticks: { show: false },
    };
    // Until a point is picked, the legend tells of the last win.
    const figure =
      (digits: number) =>
      (plot: Plot, value: number | null, series: number): string =>
        (value ?? plot.data[series][values.length - 1])?.toFixed(digits) ?? '-';
    const dots = { show: true, size: values.length > 100 ? 3 : 6, width: 0, fill: colour('muted') };
    const options: Plot.Options = {
      width: node.clientWidth,
      height: HEIGHT,
      cursor: {
        y: false,
        drag: { x: false },
        dataIdx: (plot, _, nearest) => pointAt(plot, plot.cursor.left, plot.cursor.top) ?? nearest,
      },
      scales: { x: { time: false, range: (_, first, last) => [first - 0.5, last + 0.5] } },
      axes: [
        {
          ...axis,
          size: 28,
          grid: { show: false },
          incrs: [1, 2, 5, 10, 20, 50, 100, 500, 1000, 5000, 1e4, 1e5],
        },
        { ...axis, size: 44 },
      ],
      series: [
        { label: viewText[language].stats.win, value: figure(0) },
        { label: title, stroke: colour('muted'), paths: () => null, points: dots, value: figure(2) },
        {
          label: viewText[language].stats.averageOf(AVERAGED),
          stroke: colour('accent'),
          width: 2,
          points: { show: false },
          value: figure(2),
        },
      ],
    };
    const plot = new Plot(
      options,
      [values.map((_, index) => index + 1), [...values], runningAverages(values)],
      node,
    );
    const pointUnder = ({ clientX, clientY }: MouseEvent): number | undefined => {
      const { left, top } = plot.over.getBoundingClientRect();
      return pointAt(plot, clientX - left, clientY - top);
    };
    node.onmousemove = (event) => node.classList.toggle('on-point', pointUnder(event) !== undefined);
    node.onclick = (event) => {
      const index = pointUnder(event);
      if (index !== undefined) onPick(index);
    };
    const observer = new ResizeObserver(() => plot.setSize({ width: node.clientWidth, height: HEIGHT }));
    observer.observe(node);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [values, title, language, theme]);
  return (
    <figure class="card chart">
      <figcaption>{title}</figcaption>
      <div ref={ref} role="img" aria-label={viewText[language].stats.chart(title, values.length)} />
    </figure>
  );
}

/** The nearest win within reach. Among thousands, the nearest along the axis alone may be far above or below. */
function pointAt(plot: Plot, left = -Infinity, top = -Infinity): number | undefined {
  let nearest: number | undefined;
  let least = REACH;
  for (const [index, value] of plot.data[1].entries()) {
    if (typeof value !== 'number') continue;
    const distance = Math.hypot(plot.valToPos(index + 1, 'x') - left, plot.valToPos(value, 'y') - top);
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}

function runningAverages(values: Props['values']): (number | null)[] {
  return values.map((_, index) => {
    const recent = values
      .slice(Math.max(0, index + 1 - AVERAGED), index + 1)
      .filter((value) => value !== null);
    return recent.length > 0 ? recent.reduce((sum, value) => sum + value) / recent.length : null;
  });
}
