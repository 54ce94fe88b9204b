import { ORDERS } from '../../../analysis/search.ts';
import { excerpt } from '../../../messages/figures.ts';
import { describeChoice, describeOrder, searchText } from '../../../messages/search/index.ts';
import { type Finder, TYPED_FIELDS, type TypedField } from '../../../play/finder.ts';
import { padToWidth } from '../../text-width.ts';
import type { App } from '../app.ts';
import { NAME_WIDTH, Page, type PageContent, type Row, settingRow } from './page.ts';
import { Prompt } from './prompt.ts';

/** The rows stand still, whatever is chosen. */
const ROW_WIDTH = 50;

/** The filters and the order of the history. */
export class FindPage extends Page {
  readonly #finder: Finder;

  constructor(app: App, finder: Finder) {
    super(app);
    this.#finder = finder;
  }

  protected content(): PageContent {
    const { app } = this;
    const { language } = app;
    const finder = this.#finder;
    const text = searchText[language];
    const action = (label: string, choose: () => void): Row => ({
      spans: [{ text: padToWidth(label, ROW_WIDTH), tone: 'text' }],
      choose,
    });
    return {
      title: text.find,
      rows: [
        action(text.show(finder.found.length), () => app.back()),
        { spans: [] },
        settingRow(
          text.order,
          ORDERS,
          finder.order,
          (order) => describeOrder(order, language),
          (order) => finder.change(order),
        ),
        ...finder.facets.map(({ field, choices, chosen }) =>
          settingRow(
            text.fields[field],
            choices,
            chosen,
            (choice) => describeChoice(choice, language),
            (choice) => finder.change(choice),
          ),
        ),
        ...TYPED_FIELDS.map((field) => this.#typedRow(field)),
        { spans: [] },
        action(text.clear, () => finder.clear()),
      ],
      shortcuts: [
        { key: '↑↓', label: app.text.move },
        { key: 'Enter', label: app.text.menu.pick },
        { key: '←→', label: app.text.menu.change },
      ],
    };
  }

  #typedRow(field: TypedField): Row {
    const { app } = this;
    const text = searchText[app.language];
    const answer = async (typed: string): Promise<undefined> => {
      this.#finder.change({ [field]: typed.trim() || undefined });
      app.back();
    };
    const ask = field === 'since' || field === 'until' ? text.askDate : text.askSeconds;
    return {
      spans: [
        { text: padToWidth(text.fields[field], NAME_WIDTH), tone: 'text' },
        { text: excerpt(this.#finder.search[field] ?? text.all), tone: 'accent' },
      ],
      choose: () =>
        app.open(new Prompt(app, { title: text.fields[field], lines: [ask], verb: text.set, answer })),
    };
  }
}
