import type { Slice } from '../../../analysis/timeline.ts';
import { rateLabel, secondsLabel } from '../../../messages/figures.ts';
import type { Reviewer } from '../../../play/reviewer.ts';
import type { Arrangement } from '../board/arrange.ts';
import type { Drawing, Span } from '../drawing.ts';

const SPEED_WIDTH = ' 0.25×'.length;
const PACE_WIDTH = '  10.00 3BV/s'.length;
/** In less room than this, the bar has more use for it than the pace. */
const NARROWEST_WITH_PACE = 50;

/**
 * The time, a bar that can be clicked, the speed and the pace. The bar rises with each wait and marks each
 * mistake. Where there is a row to spare, the pace is drawn under it.
 */
export function drawTimeline(
  drawing: Drawing,
  { statusRow, rulerRow }: Arrangement,
  width: number,
  reviewer: Reviewer,
): void {
  const { timeMs, durationMs, speed, upcoming } = reviewer.viewer;
  const total = secondsLabel(durationMs);
  const paceWidth = width < NARROWEST_WITH_PACE ? 0 : PACE_WIDTH;
  const length = Math.max(1, width - 2 * (total.length + 1) - SPEED_WIDTH - paceWidth);
  const slices = reviewer.timeline(length);
  const head = upcoming
    ? Math.min(length - 1, Math.floor((timeMs * length) / (durationMs || 1)))
    : length - 1;
  const row = (heightOf: (slice: Slice) => number): Span[] => {
    const { heat } = drawing.look.glyphs;
    const most = Math.max(...slices.map(heightOf)) || 1;
    return slices.map((slice, place) => ({
      text: heat[Math.round((heightOf(slice) / most) * (heat.length - 1))],
      tone: place <= head ? 'accent' : 'faint',
      onClick: () =>
        reviewer.move((viewer) => viewer.seekTime((place / Math.max(1, length - 1)) * durationMs)),
    }));
  };
  const waits = row(({ waitMs, pace }) => (reviewer.showsZini ? pace : waitMs)).map((span, place): Span => {
    const marked: Span = slices[place].mark === 'mistake' ? { ...span, text: '!', tone: 'bad' } : span;
    return place === head ? { ...marked, tone: 'barAccent' } : marked;
  });
  const pace: Span[] =
    paceWidth > 0 ? [{ text: `  ${rateLabel(slices[head].pace)} 3BV/s`, tone: 'text' }] : [];
  const hasRowForPace = rulerRow > statusRow + 1;
  const left = drawing.centre(width);
  drawing.writeSpans(left, statusRow, [
    { text: `${secondsLabel(timeMs).padStart(total.length)} `, tone: 'strong' },
    ...waits,
    { text: ` ${total}`, tone: 'faint' },
    { text: `${speed}×`.padStart(SPEED_WIDTH), tone: 'strong' },
    ...(hasRowForPace ? [] : pace),
  ]);
  if (hasRowForPace)
    drawing.writeSpans(left + total.length + 1, statusRow + 1, [...row(({ pace }) => pace), ...pace]);
}
