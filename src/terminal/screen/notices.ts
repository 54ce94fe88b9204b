import type { Language } from '../../messages/language.ts';

/** Worded only when shown, because the language can change in between. */
export type Wording = (language: Language) => string;

/** Trouble that the player should hear of. It stays under the board until the player has had it in sight and goes on. */
export class Notices {
  onAdded: (() => void) | undefined;
  #waiting: Wording[] = [];
  #shown = 0;

  add(wording: Wording): void {
    if (!this.#waiting.includes(wording)) this.#waiting.push(wording);
    this.onAdded?.();
  }

  show(language: Language): string[] {
    this.#shown = this.#waiting.length;
    return this.#waiting.map((wording) => wording(language));
  }

  dismissShown(): void {
    this.#waiting.splice(0, this.#shown);
    this.#shown = 0;
  }
}
