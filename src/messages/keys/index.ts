import { excerpt } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import type { KeyFault } from './actions.ts';
import { en, type KeyText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const keyText: Catalog<KeyText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

const KEY_CAPS: Partial<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

/** A key's name as it is shown: `Shift+←`, `Esc`, `f`. */
export function keyLabel(key: string, language: Language): string {
  return key.replace(/[a-z]\w+/g, (word) =>
    word === 'space' ? keyText[language].space : (KEY_CAPS[word] ?? word[0].toUpperCase() + word.slice(1)),
  );
}

export function describeKeyFault({ action, key }: KeyFault, language: Language): string {
  const text = keyText[language];
  return key === undefined ? text.unknownAction(excerpt(action)) : text.unknownKey(action, excerpt(key));
}
