// What is said of part of a board, and of one whose total is unknown.
export type PartialText = typeof en;

export const en = {
  sides: { top: 'top', bottom: 'bottom', left: 'left', right: 'right' },
  list: (items: readonly string[]) => items.join(', '),
  between: ' ',
  beyondLegend: '~: beyond the edge, where anything may lie.',
  estimates: (density: string) =>
    `The mine total is not used: what is certain holds for any total, and the odds are estimates for a board with ${density} mines.`,
  nothingLeft: 'Every covered cell in this part is a mine.',
  unproved: (cell: string) => `Open ${cell}. It is safe in every layout that fits the numbers.`,
  totalIgnored: 'The mine total is left out, since part of a board may hold any share of it.',
  notWhole: (size: string, clues: string, count: number) =>
    `This ${size} grid cannot be a whole board: ${count === 1 ? `the number at ${clues} has too few covered cells around it` : `the numbers at ${clues} cannot all be met`}.`,
  totalMisfit: (size: string, mines: number, range: string) =>
    `A total of ${mines} does not fit this ${size} grid, whose numbers allow ${range}.`,
  range: (least: number, most: number, hasGaps: boolean) =>
    least === most ? `only ${least}` : `${hasGaps ? 'only some totals from ' : ''}${least} to ${most}`,
  mustContinue: (sides: string) => `As part of a board, it must go on at least at the ${sides}.`,
  offerContinues:
    'If it is part of a larger board, add --continues with every side where that goes on (top, bottom, left, right), or --continues all.',
  offerUnknown: 'With --mines unknown it is solved without the total.',
};
