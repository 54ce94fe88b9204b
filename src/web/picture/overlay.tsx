import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer } from '../../analysis/study.ts';
import { type Cell, cellAt, isOnBoard } from '../../core/grid.ts';
import { seenCell, surround } from '../../core/partial.ts';
import { FLAG, HIDDEN } from '../../core/position.ts';
import { scanText } from '../../messages/scan/index.ts';
import { lookAlikesIn } from '../../play/scanner/corrections.ts';
import type { Scanner } from '../../play/scanner/scanner.ts';
import type { Box, Picture } from '../../scan/picture.ts';
import type { Scan } from '../../scan/scan.ts';
import { usePreferences } from '../ui/hooks.ts';
import { pointIn, Stage } from './stage.tsx';

interface Props {
  readonly scanner: Scanner;
  readonly picture: Picture;
  readonly scan: Scan;
}

type Ring = 'safe' | 'mine' | 'clash' | 'alike' | 'doubtful' | 'selected';

/** In cells: enough of the surroundings to see whether a line of the board was missed. */
const MARGIN = 0.7;
/** A cell's side in the drawing. Browsers will not set text as small as one unit. */
const UNIT = 40;
const SYMBOLS = '012345678.F?';

/** The board in the picture, with what each cell was read as in its corner. */
export function Overlay({ scanner, picture, scan }: Props): JSX.Element {
  const { language } = usePreferences();
  const { box, width, height } = scan;
  const [across, down] = [box.width / width / UNIT, box.height / height / UNIT];
  const part = partAround(scan, picture);
  const viewBox = [
    (part.left - box.left) / across,
    (part.top - box.top) / down,
    part.width / across,
    part.height / down,
  ];
  const drawing = useRef<SVGSVGElement>(null);
  const { selected } = scanner;
  useLayoutEffect(() => {
    if (selected === undefined) return;
    drawing.current?.querySelector('.selected')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);
  const cornerOf = (cell: Cell): { x: number; y: number } => ({
    x: (cell % width) * UNIT,
    y: Math.floor(cell / width) * UNIT,
  });
  const shownMines = new Set(scan.shownMines);
  return (
    <Stage picture={picture} part={part} columns={viewBox[2] / UNIT}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the view hears the arrow keys, wherever the focus is */}
      <svg
        ref={drawing}
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={scanText[language].page.overlay}
        viewBox={viewBox.join(' ')}
        preserveAspectRatio="none"
        onClick={(event) => {
          const [column, row] = pointIn(event).map((units) => Math.floor(units / UNIT) + 1);
          scanner.select(isOnBoard(scan, row, column) ? cellAt(scan, row, column) : undefined);
        }}
      >
        <rect class="outline" width={width * UNIT} height={height * UNIT} />
        {[...scan.cells].map((state, cell) => (
          <Label key={cell} {...cornerOf(cell)} state={state} isMine={shownMines.has(cell)} />
        ))}
        {ringsOf(scanner, scan).map(([ring, cells]) =>
          cells.map((cell) => (
            <rect
              key={`${ring} ${cell}`}
              class={`ring ${ring}`}
              {...cornerOf(cell)}
              width={UNIT}
              height={UNIT}
              rx={ring === 'doubtful' ? UNIT / 2 : 4}
            />
          )),
        )}
      </svg>
    </Stage>
  );
}

function Label({
  x,
  y,
  state,
  isMine,
}: {
  x: number;
  y: number;
  state: number;
  isMine: boolean;
}): JSX.Element {
  if (state === HIDDEN) return <path class="covered" d={`M${x + 1} ${y + 1}h11l-11 11z`} />;
  return (
    <g class={state === 0 ? 'label zero' : 'label'}>
      <rect x={x} y={y} width={14} height={17} rx={3} />
      <text x={x + 7} y={y + 14}>
        {isMine ? '*' : SYMBOLS[state]}
      </text>
    </g>
  );
}

function partAround({ box, width, height }: Scan, picture: Picture): Box {
  const [across, down] = [(MARGIN * box.width) / width, (MARGIN * box.height) / height];
  const [left, top] = [Math.max(0, Math.round(box.left - across)), Math.max(0, Math.round(box.top - down))];
  const right = Math.min(picture.width, Math.round(box.left + box.width + across));
  const bottom = Math.min(picture.height, Math.round(box.top + box.height + down));
  return { left, top, width: right - left, height: bottom - top };
}

function ringsOf({ answer, selected, correctsLookAlikes }: Scanner, scan: Scan): [Ring, readonly Cell[]][] {
  const isSelected = selected !== undefined;
  return [
    ...(answer ? answerRings(answer, scan) : []),
    ['alike', isSelected && correctsLookAlikes ? lookAlikesIn(scan, selected) : []],
    ['doubtful', scan.doubtful],
    ['selected', isSelected ? [selected] : []],
  ];
}

function answerRings(answer: Answer, scan: Scan): [Ring, Cell[]][] {
  if (answer.kind === 'misfit') return [];
  if (answer.kind === 'clash') return [['clash', answer.clash.clues.map((clue) => cellAt(scan, ...clue))]];
  const surrounded = surround(scan);
  const seen = (cells: readonly Cell[]): Cell[] => cells.flatMap((cell) => seenCell(surrounded, cell) ?? []);
  const { safe, mines } = answer.solution;
  return [
    ['safe', seen(safe)],
    ['mine', seen(mines).filter((cell) => scan.cells[cell] !== FLAG)],
  ];
}
