import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '../../formats/text/decode.ts';
import { type Language, languageOfLocale } from '../../messages/language.ts';
import { parseSettingsFile, SETTINGS_FILE } from '../../play/storage/stored-format.ts';
import { foldersOf, pathOf } from './folders.ts';

/** The language setting alone, which every command needs first. Faults are left for `loadSettings` to report. */
export function storedLanguage(env: NodeJS.ProcessEnv): Language | undefined {
  try {
    const path = pathOf(foldersOf(env), SETTINGS_FILE);
    const language = existsSync(path) && parseSettingsFile(decodeText(readFileSync(path), 'own')).language;
    return typeof language === 'string' ? languageOfLocale(language.trim()) : undefined;
  } catch {
    return undefined;
  }
}
