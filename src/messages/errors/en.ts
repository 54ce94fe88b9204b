import type { Place, RuleErrors, SystemErrors, TextErrors } from '../../core/errors.ts';
import { printable } from '../../core/printable.ts';
import { boardLabel, cellLabel, counted, excerpt, sizeLabel } from '../figures.ts';
import { type ErrorWording, HEADER_EXAMPLES } from './wording.ts';

export type ErrorText = ErrorWording<RuleErrors & TextErrors & SystemErrors>;

const at = ({ line, column }: Place): string => `Line ${line}, column ${column}`;

const SYMBOLS = {
  layout: 'a layout; use * for a mine and . for a safe cell',
  position: 'a position; use 0 to 8 for an open cell, . for a hidden one and F for a flag',
};

const EXPECTED = {
  object: 'an object',
  string: 'a string',
  number: 'a finite number',
  list: 'an array',
  bytes: 'a Uint8Array or an ArrayBuffer',
  function: 'a function',
  error: 'a DemineError',
};

const CODE_FAULTS = {
  shape: 'That is not a share code; copy all of it, from the D at its start.',
  checksum: 'That share code is damaged or cut short (its checksum is wrong); copy it again.',
  newer: 'That share code is from a newer Demine; update to open it.',
};

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EBUSY: 'another program is using it',
  EEXIST: 'something else is in its place',
  EIO: 'the device reports an error',
  ENAMETOOLONG: 'the name is too long',
};

export const en: ErrorText = {
  'bad-side': ({ side, value, most }) =>
    `The ${side} must be a whole number from 1 to ${most}, not "${excerpt(value)}".`,
  'bad-mines': ({ width, height, value, most }) =>
    `A ${width}×${height} board takes 0 to ${counted(most, 'mine')}, not "${excerpt(value)}".`,
  'bad-density': ({ value }) =>
    `The density must be below 1 and written like 1/6, 0.2 or 20%, not "${excerpt(value)}".`,
  'bad-day': ({ value }) => `The day must be a date written like 2026-03-01, not "${excerpt(value)}".`,
  'bad-choice': ({ name, value, choices }) =>
    `${name} must be one of ${choices.join(', ')}, not "${excerpt(value)}".`,
  'bad-cells': ({ width, height, mines, kind }) =>
    kind === 'layout'
      ? `A layout's mineAt must be a Uint8Array of ${width * height} zeros and ones, ${mines} of them ones; makeLayout builds one.`
      : `A position's cells must be a Uint8Array of ${width * height} values, each 0 to 8, HIDDEN, FLAG or QUESTION; parsePosition builds one.`,
  'bad-argument': ({ name, expected, found }) =>
    `${name} must be ${EXPECTED[expected]}, and its type is ${found}.`,
  'off-board': ({ width, height, cell }) =>
    `${cellLabel(cell)} is off the board: rows go from 1 to ${height} and columns from 1 to ${width}.`,
  'start-on-mine': ({ cell }) => `The start cell ${cellLabel(cell)} is a mine; name a safe cell, or none.`,
  'mode-limit': ({ width, height, mines, mode, start, most }) =>
    `From ${cellLabel(start)}, mode ${mode} fits at most ${counted(most, 'mine')} on ${width}×${height}, not ${mines}; use fewer mines, another start or another mode.`,
  'no-board-found': (board) =>
    `No no-guess board was found for ${boardLabel(board)}${board.logic === 'any' ? '' : ` with --logic ${board.logic}`}; use fewer mines, another start or --mode opening.`,
  'no-board-needs': (board) =>
    `No ${boardLabel(board)} board was found that needs the skill ${board.skill}; choose another size, mine count or skill.`,
  'needs-more-logic': ({ skill, logic }) =>
    `The skill ${skill} is beyond the logic "${logic}"; allow more logic, or choose an easier skill.`,
  'clues-clash': ({ clues, ...size }) =>
    clues.length === 1
      ? `No layout fits this ${sizeLabel(size)} position: the clue at ${cellLabel(clues[0])} needs more mines than it has hidden neighbours.`
      : `No layout fits this ${sizeLabel(size)} position: the clues at ${clues.map(cellLabel).join(', ')} cannot all be right.`,
  'mine-total': ({ mines, least, most, ...size }) =>
    `No layout fits this ${sizeLabel(size)} position with a mine total of ${mines}: the clues allow ${least === most ? `only ${least}` : `${mines > least && mines < most ? 'only some totals from ' : ''}${least} to ${most}`}.`,
  'false-certainty': ({ cell, game }) =>
    `In game ${game}, ${cellLabel(cell)} was called safe but held a mine.`,
  'bad-strategy': ({ game, value }) =>
    `In game ${game}, the strategy returned ${excerpt(value)}. It must return the index of a covered cell, or a list of cells with a covered one among them.`,
  cancelled: () => 'Cancelled.',

  'no-grid': () =>
    'No grid was found; a board is rows of * and . for a layout, or of digits, . and F for a position.',
  'bad-character': (fault) =>
    `${at(fault)}: "${excerpt(fault.character)}" cannot stand in ${SYMBOLS[fault.kind]}.`,
  'empty-cell': (place) => `${at(place)}: a cell is empty; fill it in, with . if nothing is there.`,
  'ragged-row': (fault) =>
    `${at(fault)}: this row has ${counted(fault.found, 'cell')} but the first has ${fault.expected}; make all rows the same length.`,
  'bad-header': (fault) =>
    `${at(fault)}: "${excerpt(fault.value)}" cannot follow "${fault.name}:"; write it like "${HEADER_EXAMPLES[fault.name]}".`,
  'count-disagrees': (fault) =>
    `${at(fault)}: the mine count is given as ${fault.stated} but the grid holds ${fault.found}; correct one of them.`,
  'bad-start': (fault) =>
    `${at(fault)}: the start cell ${cellLabel(fault.cell)} is ${fault.fault === 'mine' ? 'a mine' : 'off the board'}; name a safe cell, row first.`,
  'no-mine-total': () =>
    'The position does not say how many mines the board has; add a line like "mines: 10" or "mines: unknown", or give --mines.',
  'partial-grid': (place) => `${at(place)}: the pasted grid shows only part of the board; paste all of it.`,
  'long-line': ({ line, most }) =>
    `Line ${line} has more than ${most} characters, which no row can have; put each row on a line of its own.`,
  'two-readings': ({ signs: [one, other] }) =>
    `Either "${one}" or "${other}" could be the covered cells, and the other the empty ones; write the empty ones as 0.`,
  'several-grids': ({ line }) => `Line ${line}: a second grid starts here; give one at a time.`,
  'bad-json': (place) => `${at(place)}: this is not valid JSON; check the brackets, commas and quotes.`,
  'bad-field': ({ line, field }) =>
    `Line ${line}: the field "${excerpt(field)}" is missing or of the wrong kind; a record looks like {"mines":1,"rows":["1.",".."]}.`,
  'field-disagrees': ({ line, field, stated, found }) =>
    `Line ${line}: "${field}" is given as ${stated} but the rows make it ${found}; correct one of them.`,
  'bad-code': ({ fault }) => CODE_FAULTS[fault],
  'too-large': ({ mostMiB }) => `The input is over the limit of ${mostMiB} MiB.`,

  'cannot-read': ({ path, reason }) =>
    `Cannot read ${excerpt(path, 200)}: ${REASONS[reason] ?? printable(reason)}.`,
  'cannot-write': ({ path, reason }) =>
    `Cannot write ${excerpt(path, 200)}: ${REASONS[reason] ?? printable(reason)}.`,
  'cannot-listen': ({ port, reason }) =>
    reason === 'EADDRINUSE'
      ? `Port ${port} is taken. If Demine is running there already, open http://127.0.0.1:${port}/; otherwise choose another with --port (a browser keeps each port's games apart).`
      : `Cannot serve on port ${port}: ${REASONS[reason] ?? printable(reason)}; choose another with --port.`,
  'bad-number': ({ option, value, least, most }) =>
    `${option} takes a whole number from ${least} to ${most}, not "${excerpt(value)}".`,
  'bad-seconds': ({ value }) => `A time is written in seconds, like 45.5, not "${excerpt(value)}".`,
  'bad-cell': ({ option, value }) => `${option} takes a row and a column, like 3,5, not "${excerpt(value)}".`,
  'options-conflict': ({ first, second }) => `${first} and ${second} cannot be used together; leave one out.`,
  'option-needs': ({ option, needs }) => `${option} also needs ${needs}.`,
  'bad-history': ({ fault }) =>
    fault === 'newer'
      ? 'This history is from a newer Demine; update to import it.'
      : 'This is not an exported history; make one with "demine history --export FILE", or in the browser game.',
  'no-last-game': () => 'No game has been finished yet; play one, or name a replay file.',
  'no-such-game': ({ value }) =>
    `"${excerpt(value, 200)}" is neither a file nor a game in the history; "demine history" lists the ids.`,
  'ambiguous-game': ({ value, ids }) =>
    `More than one game's id starts with "${excerpt(value)}", such as ${ids.join(' and ')}; type more of it.`,
};
