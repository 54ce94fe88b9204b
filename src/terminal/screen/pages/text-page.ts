import type { App } from '../app.ts';
import type { MouseUse } from '../device/terminal.ts';
import { type Paragraph, wrap } from '../panel.ts';
import { Page, type PageContent, rowsOf } from './page.ts';

/** A page that is only read. */
export class TextPage extends Page {
  mouseUse: MouseUse = 'buttons';
  readonly #title: string;
  readonly #paragraphs: (width: number) => readonly Paragraph[];

  constructor(app: App, title: string, paragraphs: (width: number) => readonly Paragraph[]) {
    super(app);
    this.#title = title;
    this.#paragraphs = paragraphs;
  }

  protected content(width: number): PageContent {
    return { title: this.#title, rows: rowsOf(wrap(this.#paragraphs(width), width)) };
  }
}
