import * as v from 'valibot';
import {
  type Board,
  checkBoard,
  LEVEL_NAMES,
  LEVELS,
  LOGICS,
  type Logic,
  levelOf,
  MODES,
  type Mode,
} from '../../core/board.ts';
import type { OnNotice } from '../../core/notice.ts';
import { NEEDS, type Need } from '../../generator/need.ts';
import { type Language, languageOfLocale } from '../../messages/language.ts';
import type { Store } from './store.ts';
import { StoreReader } from './store-reader.ts';
import {
  type Fields,
  isFields,
  parseSettingsFile,
  SETTINGS_FILE,
  SETTINGS_FORMAT,
  stampOf,
  THEMES,
  type Theme,
} from './stored-format.ts';

export const LONG_PRESS_MS = { least: 100, most: 2000 } as const;

export interface Settings {
  readonly board: Board;
  /** Without one, the best that can be met. */
  readonly mode?: Mode;
  /** These two apply to no-guess boards only. */
  readonly logic?: Logic;
  readonly needs?: Need;
  /** Without one, the front end chooses. */
  readonly theme?: Theme;
  /** Without one, the locale's. */
  readonly language?: Language;
  readonly questionMarks: boolean;
  /** Only the actions that were rebound, each with the names of its keys. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  readonly longPressMs: number;
}

export const DEFAULT_SETTINGS: Settings = {
  board: LEVELS.beginner,
  questionMarks: false,
  keys: {},
  longPressMs: 350,
};

const oneOf = <const Word extends string>(words: readonly Word[], value: unknown): Word =>
  v.parse(v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase(), v.picklist(words)), value);

const sizeSchema = v.object({ width: v.number(), height: v.number(), mines: v.number() });
const longPressSchema = v.pipe(v.number(), v.minValue(LONG_PRESS_MS.least), v.maxValue(LONG_PRESS_MS.most));

/** Each gives a field's value, or throws or gives `undefined` for a bad one. */
const READERS: { [Field in keyof Settings]-?: (value: unknown) => unknown } = {
  board: (value) =>
    isFields(value) ? checkBoard(v.parse(sizeSchema, value)) : LEVELS[oneOf(LEVEL_NAMES, value)],
  mode: (value) => oneOf(MODES, value),
  logic: (value) => oneOf(LOGICS, value),
  needs: (value) => oneOf(NEEDS, value),
  theme: (value) => oneOf(THEMES, String(value).replace(/colou?r-?blind/i, 'colour-blind')),
  language: (value) => languageOfLocale(v.parse(v.string(), value).trim()),
  questionMarks: (value) => v.parse(v.boolean(), value),
  keys: (value) => (isFields(value) ? value : undefined),
  longPressMs: (value) => v.parse(longPressSchema, value),
};

/** The stamp, and what people write for a comment in JSON. */
const NO_SETTING = /^(format$|version$|[/#$_])/;

const readKeyNames = (value: unknown): string[] => v.parse(v.array(v.string()), [value].flat());

/** The stored settings. A field that is missing or bad takes its default; this never fails. */
export async function loadSettings(store: Store, onNotice: OnNotice): Promise<Settings> {
  const { value: stored = {} } = await new StoreReader(store, onNotice).load(
    SETTINGS_FILE,
    parseSettingsFile,
  );
  const entryOf = (name: string, value: unknown, read: (value: unknown) => unknown, within = ''): Fields => {
    if (value === undefined || value === null) return {};
    const setting = attempt(() => read(value));
    if (setting !== undefined) return { [name]: setting };
    const shown = attempt(() => JSON.stringify(value)) ?? '';
    onNotice({ code: 'bad-setting', path: store.locate(SETTINGS_FILE), field: within + name, value: shown });
    return {};
  };
  const known = Object.keys(READERS);
  for (const field of Object.keys(stored)) {
    if (known.includes(field) || NO_SETTING.test(field)) continue;
    onNotice({ code: 'unknown-setting', path: store.locate(SETTINGS_FILE), field, known });
  }
  const fields = Object.entries(READERS).map(([name, read]) => entryOf(name, stored[name], read));
  const settings: Settings = Object.assign({}, DEFAULT_SETTINGS, ...fields);
  const keys = Object.entries(settings.keys).flatMap(([action, names]) =>
    Object.entries(entryOf(action, names, readKeyNames, 'keys.')),
  );
  return { ...settings, keys: Object.fromEntries(keys) as Settings['keys'] };
}

/** A settings file with these fields changed, and the rest as they are, whoever wrote them. */
export function withChanges(stored: Fields, changes: Partial<Settings>, before = DEFAULT_SETTINGS): Fields {
  const { board, keys, ...rest } = changes;
  return {
    ...stampOf(SETTINGS_FORMAT),
    ...stored,
    ...(board && { board: levelOf(board) ?? checkBoard(board) }),
    ...(keys && { keys: rebound(isFields(stored.keys) ? stored.keys : {}, before.keys, keys) }),
    ...rest,
  };
}

/** Applies the step from `before` to `after` to the stored keys, which another copy may have changed since. */
function rebound(stored: Fields, before: Settings['keys'], after: Settings['keys']): Fields {
  if (Object.keys(after).length === 0) return {};
  const isChanged = (action: string): boolean => String(before[action]) !== String(after[action]);
  const changed = Object.entries(after).filter(([action]) => isChanged(action));
  const taken: unknown[] = changed.flatMap(([, names]) => names);
  const kept = Object.entries(stored).filter(
    ([action, names]) => !isChanged(action) && ![names].flat().some((name) => taken.includes(name)),
  );
  return Object.fromEntries([...kept, ...changed]);
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
