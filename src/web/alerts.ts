import { DemineError } from '../core/errors.ts';
import type { Notice } from '../core/notice.ts';
import { excerpt } from '../messages/figures.ts';
import type { Language } from '../messages/language.ts';
import { webText } from '../messages/web/index.ts';
import { Observable } from '../play/observable.ts';

type Words = (language: Language) => string;

export interface Alert {
  /** A new alert takes the place of one on the same topic. */
  readonly topic: 'storage' | 'stored-data' | 'outcome' | 'transfer' | 'update';
  readonly words: Words;
  readonly isFault?: boolean;
  /** Good news goes by itself, unless this is set. */
  readonly stays?: boolean;
  /** For work under way, the share that is done. Such an alert cannot be closed. */
  readonly done?: number;
  readonly action?: { readonly label: Words; readonly run: () => void };
}

const GOOD_NEWS_MS = 6000;

/** What the page has to tell that is not about the board. Faults stay until they are dismissed. */
export class Alerts extends Observable {
  shown: readonly Alert[] = [];
  /** For a screen reader. The count tells a repeat of the same words from no change. */
  announcement = { words: '', count: 0 };
  #hasToldOfStorage = false;

  /** Whether the player knows that nothing is being saved. */
  get hasToldOfStorage(): boolean {
    return this.#hasToldOfStorage;
  }

  announce(words: string): void {
    this.announcement = { words, count: this.announcement.count + 1 };
    this.changed();
  }

  /** Runs what the player asked for, and turns a failure into a message. `source` names the file at work. */
  attempt(work: () => Promise<unknown>, source?: string): void {
    work().catch((error) => this.fail(error, source));
  }

  tell(alert: Alert): void {
    this.shown = [...this.shown.filter(({ topic }) => topic !== alert.topic), alert];
    if (!alert.isFault && !alert.action && !alert.stays) setTimeout(() => this.dismiss(alert), GOOD_NEWS_MS);
    this.changed();
  }

  dismiss(alert: Alert | undefined): void {
    this.shown = this.shown.filter((other) => other !== alert);
    this.changed();
  }

  /** Takes down the last failure, once the player has moved on. */
  clearFailure(): void {
    const failure = this.shown.find(({ topic, isFault }) => topic === 'outcome' && isFault);
    if (failure) this.dismiss(failure);
  }

  /** `source` names the file that the failure lies in. */
  async fail(error: unknown, source?: string): Promise<void> {
    const words = await wordsFor(error);
    const prefix = source === undefined ? '' : `${excerpt(source, 80)}: `;
    this.tell({ topic: 'outcome', isFault: true, words: (language) => prefix + words(language) });
  }

  async notice(notice: Notice): Promise<void> {
    if (
      notice.code === 'not-saving' ||
      notice.code === 'settings-not-saved' ||
      notice.code === 'unreadable'
    ) {
      if (this.#hasToldOfStorage) return;
      this.#hasToldOfStorage = true;
      const cause = notice.reason === 'ENOSPC' ? 'storageFull' : 'storageRefused';
      this.tell({ topic: 'storage', isFault: true, words: (language) => webText[language][cause] });
      return;
    }
    const { describeNotice } = await import('../messages/storage/index.ts');
    const isRecovery = notice.code === 'saving-again';
    const isFault = !isRecovery || notice.withoutSettings;
    if (isRecovery) this.#hasToldOfStorage = false;
    const topic = isRecovery ? 'storage' : 'stored-data';
    this.tell({ topic, isFault, words: (language) => describeNotice(notice, language) });
  }
}

async function wordsFor(error: unknown): Promise<Words> {
  // The wording is a chunk of its own, and the failure may be that chunks cannot be fetched.
  const errors = await import('../messages/errors/index.ts').catch(() => undefined);
  if (errors && error instanceof DemineError) return (language) => errors.describeError(error, language);
  // The browser's own words are in its language, not the player's, so they go to the console.
  console.warn(error);
  const isAboutFile = error instanceof DOMException && /^Not(Found|Readable)Error$/.test(error.name);
  return (language) => webText[language][isAboutFile ? 'fileUnreadable' : 'failed'];
}
