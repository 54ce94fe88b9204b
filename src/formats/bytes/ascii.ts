/** One character for each byte, so that a pattern's match has the byte's index. For short stretches. */
export function charactersOf(bytes: Uint8Array, start = 0, end = bytes.length): string {
  let text = '';
  for (let at = start; at < Math.min(end, bytes.length); at++) text += String.fromCharCode(bytes[at]);
  return text;
}

export function hasTextAt(bytes: Uint8Array, at: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (bytes[at + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}

/** Where some ASCII text next occurs, or -1. */
export function findText(bytes: Uint8Array, text: string, from: number): number {
  const first = text.charCodeAt(0);
  for (let at = from; at < bytes.length; at++) {
    if (bytes[at] === first && hasTextAt(bytes, at, text)) return at;
  }
  return -1;
}

export const ZERO = 0x30;

export function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

/** Text has none of the control codes below the tab, and binary files are full of them. */
export function isText(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte >= 0x09);
}
