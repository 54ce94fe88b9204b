import { isMistake } from '../../../analysis/verdict.ts';
import { secondsLabel } from '../../../messages/figures.ts';
import type { Reviewer } from '../../../play/reviewer.ts';
import type { Frame, Span } from '../frame.ts';

const SPEED_WIDTH = '  0.25×'.length;

/** The time, a bar that can be clicked with each mistake marked on it, and the speed. */
export function drawTimeline(frame: Frame, row: number, width: number, reviewer: Reviewer): void {
  const { timeMs, durationMs, speed, upcoming } = reviewer.viewer;
  const total = secondsLabel(durationMs);
  const length = Math.max(1, width - 2 * (total.length + 1) - SPEED_WIDTH);
  const placeOf = (ms: number): number => Math.round((ms / (durationMs || 1)) * (length - 1));
  const head = upcoming ? placeOf(timeMs) : length - 1;
  const mistakes = new Set(reviewer.review?.moves.filter(isMistake).map((move) => placeOf(move.timeMs)));
  const { played, unplayed } = frame.look.glyphs;
  const bar = Array.from({ length }, (_, place): Span => {
    const onClick = (): void =>
      reviewer.move((viewer) => viewer.seekTime((place / Math.max(1, length - 1)) * durationMs));
    if (mistakes.has(place)) return { text: '!', tone: 'bad', onClick };
    return place <= head
      ? { text: played, tone: 'accent', onClick }
      : { text: unplayed, tone: 'faint', onClick };
  });
  frame.writeSpans(frame.centre(width), row, [
    { text: `${secondsLabel(timeMs).padStart(total.length)} `, tone: 'strong' },
    ...bar,
    { text: ` ${total}`, tone: 'faint' },
    { text: `${speed}×`.padStart(SPEED_WIDTH), tone: 'strong' },
  ]);
}
