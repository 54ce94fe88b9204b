import { clamp } from '../../../core/numbers.ts';
import { keyText } from '../../../messages/keys/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import { padToWidth } from '../../text-width.ts';
import type { App } from '../app.ts';
import { drawFooter, drawTitle, type Shortcut } from '../bars.ts';
import type { MouseInput } from '../device/input.ts';
import { type Drawing, type Span, widthOf } from '../drawing.ts';
import type { View } from '../view.ts';

export interface Row {
  readonly spans: readonly Span[];
  /** Makes the row one that can be picked. `step` is -1 for the left arrow. */
  readonly choose?: (step: 1 | -1) => void;
  /** Whether the left and right arrows change its value. */
  readonly isSetting?: boolean;
  /** A second thing to do with it, by the right arrow. */
  readonly onRight?: () => void;
}

export interface PageContent {
  readonly title: string;
  /** Lines that stay in place above the rows. */
  readonly heading?: readonly (readonly Span[])[];
  readonly rows: readonly Row[];
  readonly shortcuts?: readonly Shortcut[];
}

/** The room for a row's name, where a value or a key follows it. */
export const NAME_WIDTH = 22;
const WIDEST = 110;
const WHEEL_STEP = 3;
/** The key that opened a page closes it again. */
const CLOSERS: readonly GameAction[] = [
  'quit',
  'menu',
  'help',
  'history',
  'stats',
  'coach',
  'share',
  'review',
];

export function rowsOf(lines: readonly (readonly Span[])[]): Row[] {
  return lines.map((spans) => ({ spans }));
}

/** A row whose value the arrows change. */
export function settingRow<Value>(
  name: string,
  choices: readonly Value[],
  value: Value,
  labelOf: (value: Value) => string,
  set: (value: Value) => void,
): Row {
  return {
    spans: [
      { text: padToWidth(name, NAME_WIDTH), tone: 'text' },
      { text: `‹ ${labelOf(value)} ›`, tone: 'accent' },
    ],
    choose: (step) => set(choices[(choices.indexOf(value) + step + choices.length) % choices.length]),
    isSetting: true,
  };
}

/** A screen of rows that scrolls. If some rows can be picked, the arrows go from one to the next. */
export abstract class Page implements View {
  protected readonly app: App;
  #rows: readonly Row[] = [];
  #chosen = 0;
  /** The first row that the player scrolled to, and the one that is first in the window as it now is. */
  #wantedTop = 0;
  #top = 0;
  #room = 1;

  constructor(app: App) {
    this.app = app;
  }

  protected abstract content(width: number): PageContent;

  draw(drawing: Drawing): void {
    const { title, heading = [], rows, shortcuts = [] } = this.#load(drawing.width);
    const hasBars = drawing.height >= 5;
    const spare = drawing.height - (hasBars ? 2 : 0) - heading.length;
    const padding = clamp(
      Math.floor((spare - rows.length) / 3),
      spare > 12 && spare !== rows.length ? 1 : 0,
      4,
    );
    const y = (hasBars ? 1 : 0) + padding;
    this.#room = Math.max(1, spare - padding);
    const wanted = this.#canPick
      ? clamp(this.#wantedTop, this.#chosen - this.#room + 1, this.#chosen)
      : this.#wantedTop;
    this.#top = clamp(wanted, 0, Math.max(0, rows.length - this.#room));
    const shown = rows.slice(this.#top, this.#top + this.#room);
    const width = Math.max(0, ...[...heading, ...rows.slice(0, 200).map(({ spans }) => spans)].map(widthOf));
    const x = Math.max(1, drawing.centre(width));
    for (const [index, line] of heading.entries()) drawing.writeSpans(x, y + index, line);
    for (const [index, row] of shown.entries()) {
      const spans = this.#spansOf(row, this.#top + index, width);
      drawing.writeSpans(x - 1, y + heading.length + index, spans);
    }
    if (!hasBars) return;
    const place =
      shown.length < rows.length ? `↑↓ ${this.#top + 1}-${this.#top + shown.length}/${rows.length}` : '';
    drawTitle(drawing, 0, title, [place]);
    const close = {
      key: 'Esc',
      label: keyText[this.app.language].viewer.close,
      onClick: () => this.app.back(),
      isVital: true,
    };
    drawFooter(drawing, drawing.height - 1, [...shortcuts, close]);
  }

  key(key: string): void {
    // Several keys can come before the next frame, and each must see what the last one changed.
    this.#load(this.app.terminal.width);
    const action = this.app.gameKeys.actionFor(key);
    const name = ['up', 'down', 'left', 'right'].find((direction) => direction === action) ?? key;
    const strides: Partial<Record<string, number>> = {
      ...{ up: -1, down: 1, 'shift+tab': -1, tab: 1 },
      ...{ pageup: -this.#room, pagedown: this.#room, home: -Infinity, end: Infinity },
    };
    const stride = strides[name];
    const row: Row | undefined = this.#rows[this.#chosen];
    if (stride) this.#move(stride);
    else if (name === 'right' && row?.onRight) row.onRight();
    else if (name === 'left' || name === 'right') row?.isSetting && row.choose?.(name === 'left' ? -1 : 1);
    else if ((name === 'enter' || name === 'space') && row?.choose) row.choose(1);
    else if (name === 'escape' || name === 'enter') this.app.back();
    else if (action) this.onAction(action);
  }

  mouse(input: MouseInput): void {
    if (input.kind === 'wheel' && input.down !== 0) this.#move(input.down * (this.#canPick ? 1 : WHEEL_STEP));
  }

  /** A key that means nothing to the page itself. */
  protected onAction(action: GameAction): void {
    if (CLOSERS.includes(action)) this.app.back();
  }

  /** For when the rows are no longer the same ones. */
  protected backToTop(): void {
    this.#chosen = 0;
    this.#wantedTop = 0;
  }

  get #canPick(): boolean {
    return this.#rows[this.#chosen]?.choose !== undefined;
  }

  #load(screenWidth: number): PageContent {
    const content = this.content(clamp(screenWidth - 2, 1, WIDEST));
    this.#rows = content.rows;
    return content;
  }

  #move(stride: number): void {
    const last = this.#rows.length - 1;
    this.#wantedTop = this.#top;
    if (!this.#canPick) {
      this.#top = clamp(this.#top + stride, 0, Math.max(0, last + 1 - this.#room));
      this.#wantedTop = this.#top;
      return;
    }
    let index = clamp(this.#chosen + stride, 0, last);
    while (index > 0 && index < last && !this.#rows[index].choose) index += Math.sign(stride);
    if (this.#rows[index].choose) this.#chosen = index;
  }

  #spansOf({ spans, choose }: Row, index: number, width: number): Span[] {
    const onClick =
      choose &&
      ((): void => {
        this.#wantedTop = this.#top;
        this.#chosen = index;
        choose(1);
      });
    if (choose && index === this.#chosen) {
      return [
        { text: `›${padToWidth(spans.map(({ text }) => text).join(''), width)} `, tone: 'chosen', onClick },
      ];
    }
    return [{ text: ' ', tone: 'text' }, ...spans.map((span) => ({ ...span, onClick }))];
  }
}
