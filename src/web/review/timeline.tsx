import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isMistake, type Verdict } from '../../analysis/judge.ts';
import type { Reviewer } from './reviewer.ts';

/** Out of 100. A certain move is a low bar and a mark a dot; a guess rises with its risk. */
const HEIGHTS = { mark: 7, certain: 20, guess: 40, blunder: 80 };

interface Props {
  readonly reviewer: Reviewer;
  readonly label: string;
  /** The move at the handle, in words. */
  readonly valueText: string;
}

/** Every move as a bar, under a slider that scrubs through the game. */
export function Timeline({ reviewer, label, valueText }: Props): JSX.Element {
  const { viewer, review } = reviewer;
  const count = viewer.steps.length;
  const bars = useMemo(() => barsOf(reviewer), [reviewer, review]);
  const scrub = (made: number): void => {
    viewer.seekStep(made);
    reviewer.settle();
  };
  return (
    <div class="timeline">
      <svg viewBox={`0 0 ${count || 1} 100`} preserveAspectRatio="none" aria-hidden="true">
        {bars}
      </svg>
      <input
        type="range"
        min={0}
        max={count}
        value={viewer.made}
        aria-label={label}
        aria-valuetext={valueText}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** One path for each verdict, so that a game of any length takes a handful of elements. */
function barsOf(reviewer: Reviewer): JSX.Element[] {
  const paths = new Map<Verdict | 'mark', string>([
    ['mark', ''],
    ['proven', ''],
  ]);
  reviewer.viewer.steps.forEach((_, step) => {
    const { verdict = 'mark' as const, risk } = reviewer.moveAt(step) ?? {};
    const risky = HEIGHTS.guess + (HEIGHTS.blunder - HEIGHTS.guess) * (risk ?? 0);
    const height = verdict === 'mark' ? HEIGHTS.mark : risk === 0 ? HEIGHTS.certain : risky;
    // A mistake has a head, so that it differs by more than its colour.
    const head = verdict !== 'mark' && isMistake(verdict) ? `M${step + 0.15} ${90 - height}h.7v-8h-.7z` : '';
    paths.set(verdict, `${paths.get(verdict) ?? ''}M${step + 0.15} 100h.7v${-height}h-.7z${head}`);
  });
  return Array.from(paths, ([verdict, path]) => <path key={verdict} class={`verdict-${verdict}`} d={path} />);
}
