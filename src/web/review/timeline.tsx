import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Slice } from '../../analysis/timeline.ts';
import { keyText } from '../../messages/keys/index.ts';
import { overviewText, presentCounters, RUNNING } from '../../messages/overview/index.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import { keepFocus } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { kindOf } from './colours.ts';

const SLICES = 320;
/** Heights out of 100: the top is kept for the marks of guesses, and the bottom for those of wasted clicks. */
const CHART = { top: 20, bottom: 92 };

interface Props {
  readonly reviewer: Reviewer;
  readonly label: string;
  /** The move at the handle, in words. */
  readonly valueText: string;
}

/** The running counters, and the game's waits and pace along its time, under a slider that scrubs through it. */
export function Timeline({ reviewer, label, valueText }: Props): JSX.Element {
  const { viewer } = reviewer;
  const slices = reviewer.timeline(SLICES);
  const picture = useMemo(() => pictureOf(slices), [slices]);
  const step = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    event.stopPropagation();
    reviewer.act(event.key === 'ArrowLeft' ? 'step-back' : 'step-forward');
  };
  return (
    <div class="timeline">
      <Counters reviewer={reviewer} />
      <div class="track">
        {picture}
        <input
          type="range"
          min={0}
          max={viewer.durationMs}
          value={Math.round(viewer.timeMs)}
          aria-label={label}
          aria-valuetext={valueText}
          onKeyDown={step}
          onInput={({ currentTarget }) => reviewer.move(() => viewer.seekTime(currentTarget.valueAsNumber))}
        />
      </div>
    </div>
  );
}

function Counters({ reviewer }: Pick<Props, 'reviewer'>): JSX.Element {
  const { language } = usePreferences();
  const { viewer, review } = reviewer;
  const counters = presentCounters(viewer.counters, viewer.replay.layout, language);
  const toggle = (
    action: 'wasted' | 'zini',
    isOn: boolean,
    label: string,
    value: string | number | undefined,
  ): JSX.Element => (
    <button
      type="button"
      aria-pressed={isOn}
      title={keyText[language].viewer[action]}
      onMouseDown={keepFocus}
      onClick={() => reviewer.act(action)}
    >
      {label} <b>{value}</b>
    </button>
  );
  const wasted = counters.find(({ name }) => name === 'wasted');
  const { figures } = overviewText[language];
  return (
    <div class="running">
      <p>
        {counters
          .filter(({ name }) => name === 'clicks' || (RUNNING.includes(name) && name !== 'wasted'))
          .map(({ name, label, value }) => (
            <span key={name} class={`running-${name}`}>
              {label} <b>{value}</b>
            </span>
          ))}
      </p>
      {toggle('wasted', reviewer.showsWasted, figures.wasted, wasted?.value)}
      {toggle('zini', reviewer.showsZini, figures.zini, review?.overview.zini)}
    </div>
  );
}

/** One path for each colour, so that a game of any length takes a handful of elements. */
function pictureOf(slices: readonly Slice[]): JSX.Element {
  const scaleOf = (values: readonly number[]): ((value: number) => number) => {
    const most = Math.max(...values) || 1;
    return (value) => CHART.bottom - ((CHART.bottom - CHART.top) * value) / most;
  };
  const waitTop = scaleOf(slices.map(({ waitMs }) => waitMs));
  const paceTop = scaleOf(slices.map(({ pace }) => pace));
  const paths = new Map<string, string>();
  const add = (name: string, shape: string): unknown => paths.set(name, (paths.get(name) ?? '') + shape);
  for (const [x, { waitMs, cause, mark, hasWasted }] of slices.entries()) {
    if (cause)
      add(`wait cause-${kindOf(cause)}`, `M${x} ${CHART.bottom}V${waitTop(waitMs)}h1V${CHART.bottom}z`);
    if (hasWasted) add('wasted-tick', `M${x + 0.5} ${CHART.bottom + 3}V100`);
    // A guess is a dot and a mistake has a stem too, so that they differ by more than their colour.
    if (mark) add(`mark-${mark}`, `M${x + 0.5} 9h0`);
    if (mark === 'mistake') add('stem', `M${x + 0.5} 9V${CHART.bottom}`);
  }
  return (
    <svg viewBox={`0 0 ${slices.length} 100`} preserveAspectRatio="none" aria-hidden="true">
      {Array.from(paths, ([name, shapes]) => (
        <path key={name} class={name} d={shapes} />
      ))}
      <polyline class="pace" points={slices.map(({ pace }, x) => `${x + 0.5},${paceTop(pace)}`).join(' ')} />
    </svg>
  );
}
