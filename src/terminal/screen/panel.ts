import { textWidth, wrapText } from '../text-width.ts';
import type { Rectangle } from './device/canvas.ts';
import { type Drawing, type Span, widthOf } from './drawing.ts';
import type { Tone } from './look/look.ts';

type Line = readonly Span[];

interface Prose {
  readonly text: string;
  readonly tone: Tone;
  /** Picks out parts of a line, once it is wrapped. */
  readonly spansOf?: (line: string) => Line;
}

/** Sentences, which wrap between words; groups of spans, which wrap between groups; or a line, which does not. */
export type Paragraph = Prose | { readonly groups: readonly Line[] } | Line;

const GAP: Span = { text: '  ', tone: 'text' };

export function say(tone: Tone, ...lines: readonly (string | false | undefined)[]): Paragraph[] {
  return lines.flatMap((text) => (text ? [{ text, tone }] : []));
}

export function wrap(paragraphs: readonly Paragraph[], columns: number): Line[] {
  return paragraphs.flatMap((paragraph): Line[] => {
    if ('groups' in paragraph) return flow(paragraph.groups, columns);
    if (!('text' in paragraph)) return [paragraph];
    return wrapText(paragraph.text, columns).map(
      (text) => paragraph.spansOf?.(text) ?? [{ text, tone: paragraph.tone }],
    );
  });
}

function flow(groups: readonly Line[], columns: number): Line[] {
  const lines: Span[][] = [];
  for (const group of groups) {
    const line = lines.at(-1);
    if (line && widthOf([...line, GAP, ...group]) <= columns) line.push(GAP, ...group);
    else lines.push([...group]);
  }
  return lines;
}

/** The words under the board. What does not fit is shown a page at a time. */
export class Panel {
  #page = 0;
  #pages = 1;

  /** Whether some of the words did not fit when last drawn. */
  get isPaged(): boolean {
    return this.#pages > 1;
  }

  get hasMore(): boolean {
    return this.#page < this.#pages - 1;
  }

  /** Goes round at the end. */
  turn(): void {
    this.#page = this.hasMore ? this.#page + 1 : 0;
  }

  rewind(): void {
    this.#page = 0;
  }

  /** `turnKey` is named beside the page number. */
  draw(drawing: Drawing, area: Rectangle, paragraphs: readonly Paragraph[], turnKey = ''): void {
    let lines = wrap(paragraphs, area.width);
    this.#pages = 1;
    if (area.height === 0) return;
    if (lines.length <= area.height) {
      const top = area.y + (lines.length < area.height ? 1 : 0);
      drawLines(drawing, lines, drawing.centre(Math.max(...lines.map(widthOf))), top);
      return;
    }
    const markerRoom = textWidth(turnKey) + 9;
    const proseWidth = Math.max(1, area.width - markerRoom);
    lines = paragraphs.flatMap((paragraph) =>
      wrap([paragraph], 'text' in paragraph ? proseWidth : area.width),
    );
    this.#pages = Math.ceil(lines.length / area.height);
    const page = Math.min(this.#page, this.#pages - 1);
    drawLines(drawing, lines.slice(page * area.height, (page + 1) * area.height), area.x, area.y);
    const marker = ` ${turnKey && `${turnKey} `}› ${page + 1}/${this.#pages} `;
    const button: Span = { text: marker, tone: 'barAccent', onClick: () => this.turn() };
    drawing.writeSpans(area.x + area.width - textWidth(marker) + 1, area.y + area.height - 1, [button]);
  }
}

function drawLines(drawing: Drawing, lines: readonly Line[], x: number, top: number): void {
  for (const [index, line] of lines.entries()) drawing.writeSpans(x, top + index, line);
}
