import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { SETTINGS_FILE } from '../../play/storage/stored-format.ts';

export interface Folders {
  readonly settings: string;
  readonly data: string;
}

/** The system's usual places, or `DEMINE_HOME` for both. */
export function foldersOf({ DEMINE_HOME }: NodeJS.ProcessEnv): Folders {
  if (DEMINE_HOME) return { settings: resolve(DEMINE_HOME), data: resolve(DEMINE_HOME) };
  const { config, data } = envPaths('demine', { suffix: '' });
  return { settings: config, data };
}

/** The file that holds a store's text. Settings that were set aside stay beside the settings. */
export function pathOf(folders: Folders, name: string): string {
  return join(name.startsWith(SETTINGS_FILE) ? folders.settings : folders.data, name);
}
