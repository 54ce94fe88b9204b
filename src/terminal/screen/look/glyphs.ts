export type Glyphs = typeof UNICODE;

// Those on the board are narrow in every terminal: none is an emoji or of ambiguous East Asian width.
const UNICODE = {
  covered: '∙',
  pressed: '◦',
  flag: '⚑',
  mine: '✱',
  safe: '✓',
  reduced: '›',
  /** From nearly safe to nearly certain. */
  heat: ['⢀', '⣀', '⣤', '⣴', '⣶', '⣿'],
  played: '━',
  unplayed: '─',
};

const ASCII: Glyphs = {
  covered: '.',
  pressed: 'o',
  flag: 'F',
  mine: '*',
  safe: 'S',
  reduced: '>',
  heat: ['_', '-', '~', '=', '%', '#'],
  played: '=',
  unplayed: '-',
};

export function glyphsFor(isAscii: boolean): Glyphs {
  return isAscii ? ASCII : UNICODE;
}
