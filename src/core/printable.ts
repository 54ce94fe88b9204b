const CONTROL_CODES = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export const LONGEST_NAME = 256;

/** Someone's text, made safe to show: control and direction codes become U+FFFD. */
export function printable(text: string): string {
  return text.replace(CONTROL_CODES, '\ufffd');
}

/** A name fit to show, or `undefined` for an empty one. */
export function cleanName(name: string): string | undefined {
  // Half of a surrogate pair could not be written as UTF-8.
  return (
    printable(
      name
        .slice(0, LONGEST_NAME)
        .replace(/[\0\p{Cs}]/gu, ' ')
        .trim(),
    ) || undefined
  );
}

/** JSON that holds someone's text. `JSON.stringify` escapes only 32 codes, and a terminal obeys others too. */
export function printableJson(value: unknown): string {
  const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(CONTROL_CODES, escaped);
}
