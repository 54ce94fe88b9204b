import { DemineError } from '../../../core/errors.ts';
import { clamp } from '../../../core/numbers.ts';
import { printable } from '../../../core/printable.ts';
import { describeError } from '../../../messages/errors/index.ts';
import { padToWidth, textWidth } from '../../text-width.ts';
import type { App } from '../app.ts';
import type { Span } from '../drawing.ts';
import { say, wrap } from '../panel.ts';
import { Page, type PageContent, rowsOf } from './page.ts';

export interface PromptSpec {
  readonly title: string;
  readonly lines: readonly string[];
  /** What Enter does, unless that is to play. */
  readonly verb?: string;
  /** Acts on the answer, or resolves to what is wrong with it. An expected failure is shown in the same way. */
  answer(typed: string): Promise<string | undefined>;
}

const FIELD_WIDTH = 60;

/** Asks for one line. A wrong answer stays in the field, to be mended. */
export class Prompt extends Page {
  readonly #question: PromptSpec;
  #typed = '';
  #complaint: string | undefined;

  constructor(app: App, question: PromptSpec) {
    super(app);
    this.#question = question;
  }

  override key(key: string): void {
    if (key === 'escape') this.app.back();
    else if (key === 'enter') this.#submit();
    else if (key === 'backspace') this.#typed = this.#typed.replace(/.$/u, '');
    else if (key === 'ctrl+u') this.#typed = '';
    else if (key === 'space') this.#typed += ' ';
    else if ([...key].length === 1) this.#typed += key;
  }

  paste(text: string): void {
    this.#typed += printable(text.trim().replace(/\s+/g, ' '));
  }

  protected content(room: number): PageContent {
    const width = clamp(room, 1, FIELD_WIDTH);
    const tail = [...this.#typed.slice(-width)];
    while (tail.length > 0 && textWidth(tail.join('')) > width - 3) tail.shift();
    const field: Span[] = [{ text: padToWidth(` ${tail.join('')}_`, width), tone: 'barAccent' }];
    const [ask, ...notes] = this.#question.lines;
    const paragraphs = [
      ...say('strong', ask),
      [],
      field,
      [],
      ...say('faint', ...notes),
      [],
      ...say('bad', this.#complaint),
    ];
    const lines = wrap(paragraphs, width);
    // Room is kept for a complaint, so that the field does not jump when one comes.
    while (lines.length < 12) lines.push([]);
    return {
      title: this.#question.title,
      rows: rowsOf(lines),
      shortcuts: [
        { key: 'Enter', label: this.#question.verb ?? this.app.text.play, onClick: () => this.#submit() },
      ],
    };
  }

  #submit(): void {
    const complain = (error: unknown): string => {
      if (error instanceof DemineError) return describeError(error, this.app.language);
      throw error;
    };
    const answered = this.#question.answer(this.#typed).catch(complain);
    this.app.launchFirst(
      answered.then((complaint) => {
        this.#complaint = complaint;
      }),
    );
  }
}
