import { type Cell, coordinatesOf, type Size } from '../../core/grid.ts';
import type { Frame, Thought } from '../../solver/proof/frames/frame.ts';
import { framesOfStep } from '../../solver/proof/frames/frames.ts';
import type { Step } from '../../solver/proof/proof.ts';
import { cellLabelOf } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import type { Cells, Clauses, FrameSubjects, ProofText, ThoughtOf } from './scene.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const PROOF: Catalog<ProofText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** Longer lists of cells are counted, not spelt out. */
const MOST_LISTED = 12;
const ABOUT_SUPPOSING: readonly Thought['kind'][] = ['suppose', 'chord', 'refuted'];

/** A frame's sentence. It points at the frame's marks, and names no cell. */
export function describeFrame(frame: Frame, language: Language): string {
  return say(frame, PROOF[language]);
}

/** The same sentence for someone who cannot see the marks, with each cell by row and column. */
export function describeFrameAloud(frame: Frame, size: Size, language: Language): string {
  const text = PROOF[language];
  return say(frame, text, (cell) => text.aloud(...coordinatesOf(size, cell)));
}

/** The same for a reader who has the board but not the marks. */
export function describeFrameWithCells(frame: Frame, size: Size, language: Language): string {
  return say(frame, PROOF[language], (cell) => cellLabelOf(size, cell));
}

/** A step of a proof in words that stand without a picture. */
export function describeStep(step: Step, size: Size, language: Language): string {
  const text = PROOF[language];
  const spelt = new Set<string>();
  const sentences = framesOfStep(step).map((frame) => {
    const sentence = say(frame, text, (cell) => cellLabelOf(size, cell), spelt);
    for (const { label } of frame.regions) spelt.add(label);
    return sentence;
  });
  const told = sentences.join(text.between);
  return step.pattern ? text.named(step.pattern, told) : told;
}

/** Without `name` no cell is named, nor ever are those of the regions that are already `spelt` out. */
function say(
  frame: Frame,
  text: ProofText,
  name?: (cell: Cell) => string,
  spelt?: ReadonlySet<string>,
): string {
  const { thought, clues, regions, safe, mines, supposing } = frame;
  const cells = (some: readonly Cell[]): Cells => ({
    count: some.length,
    at: name && some.length <= MOST_LISTED ? some.toSorted((one, other) => one - other).map(name) : undefined,
  });
  const supposed = thought.kind === 'chord' ? supposing : supposing.slice(-1);
  const scene: FrameSubjects = {
    clues:
      name && clues.length <= MOST_LISTED ? clues.map((clue) => ({ ...clue, at: name(clue.cell) })) : clues,
    numbers: cells(clues.map(({ cell }) => cell)),
    regions: regions.map((region) => ({
      ...region,
      ...(spelt?.has(region.label) ? { count: region.cells.length } : cells(region.cells)),
    })),
    safe: cells(safe),
    mines: cells(mines),
    supposed: { ...cells(supposed.map(({ cell }) => cell)), isMine: supposed.some(({ isMine }) => isMine) },
    depth: supposing.length,
  };
  const follows = supposing.length > 0 && !ABOUT_SUPPOSING.includes(thought.kind);
  return text.sentence(clauseOf(text.clauses, thought, scene), follows);
}

function clauseOf<Kind extends Thought['kind']>(
  clauses: Clauses,
  thought: ThoughtOf<Kind>,
  scene: FrameSubjects,
): string {
  return clauses[thought.kind as Kind](thought, scene);
}
