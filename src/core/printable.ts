const CONTROL_CODES = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Someone's text, made safe to show: control and direction codes become U+FFFD. */
export function printable(text: string): string {
  return text.replace(CONTROL_CODES, '\ufffd');
}

/** JSON that holds someone's text. `JSON.stringify` escapes only 32 codes, and a terminal obeys others too. */
export function printableJson(value: object): string {
  const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(CONTROL_CODES, escaped);
}
