import { checkChoice } from '../core/errors.ts';

export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One area's words in every language. English sets the shape, so a missing translation is a type error. */
export type Catalog<Text> = Readonly<Record<Language, Text>>;

export function checkLanguage(language: Language): Language {
  return checkChoice('language', language, LANGUAGES);
}

/** The language for a locale such as `zh_TW.UTF-8` or `zh-Hans-HK`, if it is one of ours. */
export function languageOfLocale(locale: string): Language | undefined {
  const [language, ...tags] = locale.toLowerCase().split(/[-_.@]/);
  if (language === 'en') return 'en';
  if (language !== 'zh') return undefined;
  if (tags.includes('hans')) return 'zh-Hans';
  return tags.some((tag) => ['hant', 'tw', 'hk', 'mo'].includes(tag)) ? 'zh-Hant' : 'zh-Hans';
}

/** Each in its own language, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};
