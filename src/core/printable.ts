/** Someone's text, made safe to show: control and direction codes become U+FFFD. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\ufffd');
}
