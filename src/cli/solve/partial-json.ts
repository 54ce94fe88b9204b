import { isOnBoard, type Size } from '../../core/grid.ts';
import type { Surrounded } from '../../core/partial.ts';
import type { Language } from '../../messages/language.ts';
import type { PartialSolution } from '../../solver/partial.ts';
import { solutionToJson } from './json.ts';
import type { CellList } from './json-text.ts';

type Json = Record<string, unknown>;

interface Region {
  readonly cells: CellList;
  readonly least: number;
  readonly most: number;
}

/** The fields of an answer's steps and frames that list cells, some of which may lie beyond the edge. */
const CELL_LISTS = ['safe', 'mines'];

/** An answer whose lists hold only cells of the grid. What a step says of others is under its `beyond`. */
export function answerToJson(position: Surrounded, solution: PartialSolution, language: Language): object {
  const answer = solutionToJson(position, solution, language) as { steps: Json[]; frames: Json[] };
  const { seen } = position;
  if (!seen) return answer;
  return {
    ...answer,
    exact: false,
    density: solution.density,
    steps: answer.steps.map((step) => setBeyondApart(step, seen)),
    frames: answer.frames.map((frame) => ({
      ...setBeyondApart(frame, seen),
      regions: (frame.regions as Region[]).map((region) => regionWithin(region, seen)),
    })),
  };
}

function setBeyondApart(part: Json, seen: Size): Json {
  const within: Json = {};
  const beyond: Json = {};
  for (const field of CELL_LISTS) {
    const cells = (part[field] as CellList).toJSON();
    within[field] = cells.filter((cell) => isOnBoard(seen, ...cell));
    const others = cells.filter((cell) => !isOnBoard(seen, ...cell));
    if (others.length > 0) beyond[field] = others;
  }
  return { ...part, ...within, ...(Object.keys(beyond).length > 0 && { beyond }) };
}

/** Its bounds are made true of the cells that are listed, and `beyond` has the others with the bounds of all. */
function regionWithin(region: Region, seen: Size): object {
  const { least, most } = region;
  const all = region.cells.toJSON();
  const cells = all.filter((cell) => isOnBoard(seen, ...cell));
  const others = all.filter((cell) => !isOnBoard(seen, ...cell));
  if (others.length === 0) return region;
  const bounds = { least: Math.max(least - others.length, 0), most: Math.min(most, cells.length) };
  return { ...region, cells, ...bounds, beyond: { cells: others, least, most } };
}
