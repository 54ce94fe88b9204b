// Every stored text names its format and version. This file is loaded on each start, so it stays light.

export type Fields = Record<string, unknown>;

export interface StoredFormat {
  readonly name: string;
  /** The first turns version 1 into 2, the second 2 into 3, and so on. They are never changed or removed. */
  readonly migrations: readonly ((older: Fields) => Fields)[];
}

export const SETTINGS_FORMAT: StoredFormat = { name: 'demine-settings', migrations: [] };
export const JOURNAL_FORMAT: StoredFormat = { name: 'demine-journal', migrations: [] };
export const INDEX_FORMAT: StoredFormat = { name: 'demine-index', migrations: [] };
export const SEEN_FORMAT: StoredFormat = { name: 'demine-seen', migrations: [] };
export const TIMINGS_FORMAT: StoredFormat = { name: 'demine-timings', migrations: [] };
export const EXPORT_FORMAT: StoredFormat = { name: 'demine-history', migrations: [] };

export const SETTINGS_FILE = 'settings.json';
/** The folder of the games that were played here. */
export const OWN_GAMES = 'games';

/** Data from a later release, which is to be left alone. Any other failure to parse means damage. */
export class NewerVersion extends Error {}

/** The keys that a text in this format starts with. */
export function stampOf({ name, migrations }: StoredFormat): { format: string; version: number } {
  return { format: name, version: migrations.length + 1 };
}

/** Checks the format and version of parsed data, and brings it up to today's. */
export function upgraded(format: StoredFormat, data: Fields): Fields {
  const { version } = data;
  if (
    data.format !== format.name ||
    typeof version !== 'number' ||
    !Number.isInteger(version) ||
    version < 1
  ) {
    throw new TypeError(`Not ${format.name}`);
  }
  const stamp = stampOf(format);
  if (version > stamp.version) throw new NewerVersion();
  return {
    ...format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data),
    ...stamp,
  };
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseFields(json: string): Fields {
  return asFields(JSON.parse(json));
}

/** For a line that can be done without: a bad one has no fields. */
export function fieldsIn(line: string): Fields {
  try {
    return parseFields(line);
  } catch {
    return {};
  }
}

function asFields(value: unknown): Fields {
  if (!isFields(value)) throw new TypeError('Not a JSON object');
  return value;
}

/** People write this file too, so an empty one, or one without a format and version, is taken as version 1. */
export function parseSettingsFile(text: string): Fields {
  const fields = text.trim() === '' ? {} : parseFields(text.trim());
  return upgraded(SETTINGS_FORMAT, { format: SETTINGS_FORMAT.name, version: 1, ...fields });
}

export function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

export const THEMES = ['classic', 'dark', 'light', 'colour-blind'] as const;
export type Theme = (typeof THEMES)[number];
