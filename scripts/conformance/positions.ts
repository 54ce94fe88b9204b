// Certain cells and odds, against the exact values in positions.jsonl.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { analyse } from '../../src/solver/analyse.ts';
import type { Check } from './main.ts';

interface Reference {
  id: string;
  mines: number;
  rows: string[];
  /** Each cell's chance of a mine, to 10 decimals; `null` for an open cell. */
  p: (number | null)[];
}

const TOLERANCE = 1e-9;

export const checkPositions: Check = function* (folder) {
  for (const line of readFileSync(join(folder, 'positions.jsonl'), 'utf8').trim().split('\n')) {
    const reference: Reference = JSON.parse(line);
    yield [reference.id, faultOf(reference)];
  }
};

function faultOf({ id, mines: total, rows, p }: Reference): string | undefined {
  const { exact, safe, mines, probabilities } = analyse(parsePosition(`mines: ${total}\n${rows.join('\n')}`));
  if (!exact) return 'the odds are only estimates';
  const wrong = p.findIndex((risk, cell) =>
    risk === null ? !Number.isNaN(probabilities[cell]) : !(Math.abs(probabilities[cell] - risk) <= TOLERANCE),
  );
  if (wrong >= 0) return `cell ${wrong} has the risk ${probabilities[wrong]}, not ${p[wrong]}`;
  const cellsWith = (risk: number): string => [...p.keys()].filter((cell) => p[cell] === risk).join();
  if (safe.join() !== cellsWith(0)) return `the safe cells are [${safe}], not [${cellsWith(0)}]`;
  if (mines.join() !== cellsWith(1)) return `the mines are [${mines}], not [${cellsWith(1)}]`;
  return id.endsWith('-safe') === safe.length > 0 ? undefined : `${safe.length} cells are safe`;
}
