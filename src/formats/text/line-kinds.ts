// What each line of a typed board is, as far as it can be told from that line alone.
import { DemineError } from '../../core/errors.ts';
import { MAX_SIDE } from '../../core/grid.ts';
import { CODE_FENCE, foldTyping, type Line, linesOf } from './decode.ts';
import { type Headers, readHeader } from './headers.ts';
import { columnLabelsIn, withoutRowLabel } from './labels.ts';
import { fieldsIn, isSign, PLAIN_ROW, signsIn } from './signs.ts';

export interface TypedLine extends Line {
  /**
   * `doubtful` is a row or else a comment or a rule, which only the rows around it can tell.
   * `blank` holds separators alone, and `break` stands for any number of empty lines.
   */
  readonly kind: 'row' | 'doubtful' | 'header' | 'text' | 'comment' | 'rule' | 'fence' | 'blank' | 'break';
  readonly headers?: Headers;
}

/** Room for the widest row with generous spacing. */
const LONGEST_LINE = 16 * MAX_SIDE;
/** As a table of floats is saved: `1.0` between delimiters. */
const WHOLE_DECIMAL = /(?<=[,;\t] ?)(\d)\.0(?= ?(?:[,;\t]|$))|^(\d)\.0(?= ?[,;\t] ?[^\s,;])/g;
const COMMENT = /^[\s"]*#(?:[\s,;]|$)/;
const WORDY_COMMENT = /^[\s"]*# \P{L}{0,40}\p{L}{2}/u;
/** `#12`, `30x16` or a date. */
const TITLE_OF_SIGNS = /^\s*(?:#\d+|\d{1,4} ?[x×] ?\d{1,4}|\d{4}-\d\d?-\d\d?)[\s,;]*$/i;
const DASHES_ALONE = /^[\s,;"|]*[-_][-_\s,;"|]*$/;
const RULE = /^(?:[\s|+:]*[-=~─-╿][-=~\s|+:─-╿]*)$/;

export function* typedLinesOf(text: string): Generator<TypedLine> {
  let previous = 0;
  for (const { text: raw, line } of linesOf(text)) {
    if (line > previous + 1) yield { text: '', line: line - 1, kind: 'break' };
    previous = line;
    yield typedLine(raw, line);
  }
}

function typedLine(raw: string, line: number): TypedLine {
  if (raw.trimEnd().length > LONGEST_LINE) {
    if (WORDY_COMMENT.test(raw.slice(0, LONGEST_LINE))) return { text: '#', line, kind: 'comment' };
    throw new DemineError('long-line', { line, most: LONGEST_LINE });
  }
  if (PLAIN_ROW.test(raw)) return { text: raw, line, kind: 'row' };
  const text = foldTyping(raw.slice(0, LONGEST_LINE))
    .replace(/\ufe0e|\ufe0f|\u20e3/g, '')
    .replace(/[│┃║]/g, '|')
    .replace(/^> ?/, (quote) => ' '.repeat(quote.length))
    .replace(WHOLE_DECIMAL, '$1$2');
  const headers = readHeader({ text, line });
  return headers ? { text, line, kind: 'header', headers } : { text, line, kind: kindOf(text) };
}

function kindOf(text: string): TypedLine['kind'] {
  const signs = signsIn(text);
  if (signs.length === 0) return 'blank';
  if (CODE_FENCE.test(text)) return 'fence';
  if (DASHES_ALONE.test(text) && !/--\s*\||\|\s*--/.test(text)) return 'doubtful';
  if (RULE.test(text)) return 'rule';
  if (COMMENT.test(text)) {
    if (!signs.every(isSign) || fieldsIn(text).length < signs.length) return 'comment';
    return signs.lastIndexOf('#') > 0 ? 'row' : 'doubtful';
  }
  if (TITLE_OF_SIGNS.test(text)) return 'doubtful';
  // A 9 makes a row all the same, so that it is named as the fault.
  const isRow = (cells: readonly string[]): boolean => cells.every((sign) => isSign(sign) || sign === '9');
  if (isRow(signs) || columnLabelsIn(text)) return 'row';
  const labelled = withoutRowLabel(text);
  return labelled && isRow(signsIn(labelled.cells)) ? 'row' : 'text';
}
