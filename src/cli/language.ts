import { DemineError } from '../core/errors.ts';
import { LANGUAGES, type Language, languageOfLocale } from '../messages/language.ts';
import { storedLanguage } from '../node/storage/stored-language.ts';
import type { Environment } from '../terminal/streams.ts';
import { UsageError } from './context.ts';

/** The value of `--lang`, found ahead of the real parsing, because even its errors need a language. */
export function languageFlag(argv: readonly string[]): Language | undefined {
  const flags = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  const at = flags.findLastIndex((flag) => flag === '--lang' || flag.startsWith('--lang='));
  const value = flags[at] === '--lang' ? flags[at + 1] : flags[at]?.slice('--lang='.length);
  if (value === undefined) return undefined;
  const language = languageOfLocale(value);
  if (language) return language;
  throw new UsageError(new DemineError('bad-choice', { name: '--lang', value, choices: LANGUAGES }));
}

/** The language without `--lang`: the setting, then the locale. */
export function defaultLanguage(env: Environment): Language {
  return storedLanguage(env) ?? localeLanguage(env);
}

function localeLanguage(env: Environment): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Windows sets none of these. Asking `Intl` is slow, so it is asked only there.
  if (!locale)
    return (
      (process.platform === 'win32' && languageOfLocale(new Intl.Collator().resolvedOptions().locale)) || 'en'
    );
  // As in gettext, the list in LANGUAGE comes first unless the locale is C.
  const preferred = /^(C|POSIX)\b/.test(locale) ? [] : (env.LANGUAGE?.split(':') ?? []);
  return [...preferred, locale].map(languageOfLocale).find(Boolean) ?? 'en';
}
