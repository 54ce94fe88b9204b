// Text for a terminal that shows ASCII alone.
const SIGNS = '×←↓↑→‹›“”‘’–—…·±';
const STAND_INS = 'x<v^><>""\'\'--..~';
const ANY_SIGN = new RegExp(`[${SIGNS}]`, 'g');

/** Each sign becomes one ASCII character, so nothing shifts. Letters stay: they may be part of a path or a name. */
export function withAsciiSigns(text: string): string {
  return text.replace(ANY_SIGN, (sign) => STAND_INS[SIGNS.indexOf(sign)]);
}

/** For the full screen, where a character of unknown width would spoil the picture. */
export function asAscii(text: string, keepChinese: boolean): string {
  return withAsciiSigns(text).replace(keepChinese ? /[^ -~\u2e80-\uffef]/gu : /[^ -~]/gu, '?');
}
