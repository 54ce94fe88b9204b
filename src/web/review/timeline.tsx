import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReviewedMove } from '../../analysis/review.ts';
import { isMistake, type Verdict } from '../../analysis/verdict.ts';
import type { Reviewer } from '../../play/reviewer.ts';

/** Out of 100. A certain move is a low bar and a mark a dot; a guess rises with its risk. */
const HEIGHTS = { mark: 7, certain: 20, guess: 40, blunder: 80 };
const WIDEST_BAR = { ofStep: 0.7, ofTimeline: 0.015 };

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
  const scrub = (made: number): void => reviewer.move(() => viewer.seekStep(made));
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
  const { steps } = reviewer.viewer;
  const width = Math.min(WIDEST_BAR.ofStep, WIDEST_BAR.ofTimeline * steps.length);
  steps.forEach((made, step) => {
    const move = reviewer.verdictOn(made);
    const height = heightOf(move);
    const bar = (bottom: number, length: number): string =>
      `M${step + (1 - width) / 2} ${bottom}h${width}v${-length}h${-width}z`;
    // A mistake has a head, so that it differs by more than its colour.
    const head = isMistake(move) ? bar(90 - height, 8) : '';
    const kind = move?.verdict ?? 'mark';
    paths.set(kind, (paths.get(kind) ?? '') + bar(100, height) + head);
  });
  return Array.from(paths, ([verdict, path]) => <path key={verdict} class={`verdict-${verdict}`} d={path} />);
}

function heightOf(move: ReviewedMove | undefined): number {
  if (!move?.verdict) return HEIGHTS.mark;
  if (move.risk === 0) return HEIGHTS.certain;
  return HEIGHTS.guess + (HEIGHTS.blunder - HEIGHTS.guess) * (move.risk ?? 0);
}
