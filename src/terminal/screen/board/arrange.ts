// How the window is shared between the board and what goes round it.
import type { Size } from '../../../core/grid.ts';
import type { Rectangle } from '../device/canvas.ts';

/** A part that has no room lies on this row, off the screen. */
const NOWHERE = -1;

export interface Arrangement {
  readonly titleRow: number;
  readonly statusRow: number;
  readonly rulerRow: number;
  readonly hasRulers: boolean;
  readonly board: Rectangle;
  readonly cellWidth: number;
  readonly panel: Rectangle;
  readonly footerRow: number;
}

/** Rows for each part, in a window of at least `from` rows. */
interface Tier {
  readonly from: number;
  readonly title: number;
  readonly status: number;
  readonly ruler: number;
  readonly panel: number;
  readonly footer: number;
}

const TIERS: readonly Tier[] = [
  { from: 20, title: 1, status: 1, ruler: 1, panel: 4, footer: 1 },
  { from: 16, title: 1, status: 1, ruler: 1, panel: 3, footer: 1 },
  { from: 12, title: 1, status: 1, ruler: 1, panel: 2, footer: 1 },
  { from: 9, title: 0, status: 1, ruler: 1, panel: 2, footer: 1 },
  { from: 4, title: 0, status: 1, ruler: 0, panel: 1, footer: 0 },
  { from: 0, title: 0, status: 0, ruler: 0, panel: 0, footer: 0 },
];
/** To show a board whole, the parts round it shrink no further than this tier. */
const LEANEST = 3;
const WIDEST_PANEL = 96;
const NARROWEST_WITH_RULERS = 20;

export function arrange(window: Size, board: Size): Arrangement {
  const roomIn = ({ title, status, ruler, panel, footer }: Tier): number =>
    window.height - title - status - ruler - panel - footer;
  const tier =
    TIERS.find((candidate, index) => index <= LEANEST && roomIn(candidate) >= board.height) ??
    TIERS.filter(({ from }) => window.height >= from)[0];
  const height = Math.min(board.height, roomIn(tier));
  const spare = roomIn(tier) - height;
  const statusRow = tier.title + Math.floor(spare / 3);
  const y = statusRow + tier.status + tier.ruler + (spare >= 4 ? 1 : 0);
  const hasRulers = tier.ruler > 0 && window.width >= NARROWEST_WITH_RULERS;
  const { x, width, cellWidth } = across(
    window.width,
    board.width,
    hasRulers ? String(board.height).length + 1 : 0,
  );
  const panelWidth = Math.max(1, Math.min(WIDEST_PANEL, window.width - 2));
  return {
    titleRow: tier.title ? 0 : NOWHERE,
    statusRow: tier.status ? statusRow : NOWHERE,
    rulerRow: y - 1,
    hasRulers,
    board: { x, y, width, height },
    cellWidth,
    panel: {
      x: (window.width - panelWidth) >> 1,
      y: y + height,
      width: panelWidth,
      height: window.height - tier.footer - y - height,
    },
    footerRow: tier.footer ? window.height - 1 : NOWHERE,
  };
}

function across(
  room: number,
  cells: number,
  gutter: number,
): { x: number; width: number; cellWidth: number } {
  // One column is kept on the right for the cursor's bracket, where there is one to spare.
  const usable = Math.max(Math.min(room, 2), room - gutter - 1);
  const cellWidth = cells * 3 <= usable ? 3 : Math.min(2, usable);
  const width = Math.min(cells, Math.floor(usable / cellWidth)) * cellWidth;
  return { x: Math.max(gutter, (room - width) >> 1), width, cellWidth };
}
