/** Pieces keep a space on each side of a letter or a figure; this drops those that punctuation makes needless. */
export function spaced(text: string): string {
  return text
    .replace(/ *([，。；：、［］]) */g, '$1')
    .replace(/(?<=\p{Script=Han}) +(?=\p{Script=Han})/gu, '')
    .replace(/ +/g, ' ')
    .trim();
}
