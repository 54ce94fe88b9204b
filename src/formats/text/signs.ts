// The signs that people type for a cell.

/** A cell in which nothing was typed. */
export const BLANK = ' ';

export const DOTS = '.·•';
export const DASHES = '-_';
export const SQUARES = '■□▢▣▪▫◻◼◽◾⬛⬜█▓▒░🔲🔳🟥🟧🟨🟩🟦🟪🟫口';
const LETTERS = '#?xX×Hh❓❔';

export const COVERED_SIGNS: ReadonlySet<string> = new Set(DOTS + DASHES + SQUARES + LETTERS);
/** A known mine is read as a flag, so that a wrong one is found out and not believed. */
export const FLAG_SIGNS: ReadonlySet<string> = new Set('Ff*M🚩⚑⚐⛳💣旗雷');

// A final Ctrl-Z is how some Windows tools end a file.
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
export const SEPARATORS = /[\s,;"|\x1a]+/g;

/** A row as Demine writes it. Most text is only these, and can be a million cells, so it is never split into signs. */
export const PLAIN_ROW = /^[.0-8F]+$|^[.*]+$/;

export function isNumber(sign: string): boolean {
  return sign.length === 1 && sign >= '0' && sign <= '8';
}

export function isSign(sign: string): boolean {
  return isNumber(sign) || COVERED_SIGNS.has(sign) || FLAG_SIGNS.has(sign);
}

/** The characters of a line, without what stands between cells. */
export function signsIn(text: string): string[] {
  return Array.from(text.replace(SEPARATORS, ''));
}

/** The stretches of a line between its separators. */
export function fieldsIn(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** Each sign of some rows once, in the order in which they first appear. */
export function distinctSigns(rows: Iterable<Iterable<string>>): Set<string> {
  const signs = new Set<string>();
  for (const row of rows) for (const sign of row) signs.add(sign);
  return signs;
}

export function signsOfLines(lines: readonly { readonly text: string }[]): Set<string> {
  const isPlain = lines.every(({ text }) => PLAIN_ROW.test(text));
  if (!isPlain) return distinctSigns(lines.map(({ text }) => signsIn(text)));
  return new Set([...'.012345678F*'].filter((sign) => lines.some(({ text }) => text.includes(sign))));
}
