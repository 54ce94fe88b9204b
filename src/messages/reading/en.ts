import { BLANK } from '../../formats/text/signs.ts';
import { cellLabel, sizeLabel } from '../figures.ts';
import { linesLabel, type ReadingText } from './wording.ts';

const named = (sign: string): string => (sign === BLANK ? 'a blank' : `"${sign}"`);
const meaning = (signs: readonly string[], what: string): string[] =>
  signs.length > 0 ? [`${signs.map(named).join(' or ')} is ${what}`] : [];

export const en: ReadingText = {
  signs: ({ covered, zero, flags, ...size }) => {
    const meanings = [
      ...meaning(covered, 'covered'),
      ...meaning(zero === undefined ? [] : [zero], '0'),
      ...meaning(flags, 'a flag'),
    ];
    return `Read as ${sizeLabel(size)}: ${meanings.join(', ')}.`;
  },
  'maybe-covered': ({ zero, covered }) =>
    `If ${named(zero)} is a covered cell too, write ${named(zero)} in place of each ${named(covered)}.`,
  'not-zero': ({ sign, cell }) =>
    `${named(sign)} was read as covered and not as 0, since ${cell ? `at ${cellLabel(cell)} it touches a cell that is not open` : 'the grid has a 0 as well'}. If it means 0, write 0.`,
  labels: ({ of }) =>
    of === 'rows'
      ? 'The labels at the start of the rows were left out; rows count from 1 at the top.'
      : 'The line of column labels was left out; columns count from 1 at the left.',
  'maybe-labels': ({ of }) =>
    `The first ${of === 'rows' ? 'column' : 'row'} counts as labels do, and was read as cells; take it out if it is labels.`,
  'left-out': ({ lines }) =>
    `${lines.length > 1 ? 'Lines' : 'Line'} ${linesLabel(lines, ', ')} ${lines.length > 1 ? 'were' : 'was'} not read as part of the grid.`,
  'blank-edge': (size) => `The empty cells at the edge were left out, which leaves ${sizeLabel(size)}.`,
  joined: ({ line }) =>
    `The grid was read on past the gap above line ${line}. If a second grid starts there, give it its own "mines:" line.`,
  parted: ({ line }) =>
    `A second grid was taken to start on line ${line}. If it is the same grid, close the gap above.`,
  'only-first': () => 'This holds more than one entry; only the first was read.',
  'only-last': () => "This holds more than one of the game's grids; only the last was read.",
  'stops-early': () => 'The replay stops before the game ends. The file may be cut short.',
  'assumed-total': ({ mines }) => `The total of ${mines} is assumed from the board's size.`,
  unchecked: ({ count }) =>
    `The picture was unclear at ${count} of the cells, so this may be for another position.`,
  unframed: () => 'The picture does not show a frame on every side.',
  'no-total': ({ stated }) =>
    stated === undefined
      ? 'The text gives no mine total, so it is taken as unknown.'
      : `The grid has no room for ${stated} mines, so the total is taken as unknown.`,
};
