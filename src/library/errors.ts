// The engine's own error class, typed so that a test of `code` tells what is in `data`.
import { DemineError as EngineError, type ErrorCode, type ErrorData } from '../core/errors.ts';
import { describeError as describeUnchecked, isErrorCode } from '../messages/errors/index.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { anObject, badArgument } from './guards.ts';

type FieldsOf<Data> = Data extends Record<string, never> ? never : keyof Data;
type AnyField = FieldsOf<ErrorData[ErrorCode]>;

/** The fields of other codes are there as `undefined`, so that one can be read without testing the code first. */
type DataOf<Code extends ErrorCode> = (ErrorData[Code] extends Record<string, never>
  ? unknown
  : ErrorData[Code]) & {
  readonly [Field in Exclude<AnyField, FieldsOf<ErrorData[Code]>>]?: undefined;
};

interface ErrorWith<Code extends ErrorCode> extends Error {
  readonly name: 'DemineError';
  readonly code: Code;
  readonly data: DataOf<Code>;
}

/** Every expected failure. `code` is stable, and `describeError` turns the error into a sentence. */
export type DemineError<Code extends ErrorCode = ErrorCode> = { [Each in Code]: ErrorWith<Each> }[Code];

interface DemineErrorClass {
  new <Code extends ErrorCode = ErrorCode>(code: Code, data: ErrorData[Code]): ErrorWith<Code>;
  [Symbol.hasInstance](value: unknown): value is DemineError;
}

export const DemineError = EngineError as unknown as DemineErrorClass;

/** A sentence with an error's cause and remedy. */
export function describeError<Code extends ErrorCode>(error: ErrorWith<Code>, language?: Language): string;
export function describeError(error: DemineError, language?: Language): string;
export function describeError(error: ErrorWith<ErrorCode> | DemineError, language: Language = 'en'): string {
  checkLanguage(language);
  const { code, data } = anObject('error', error);
  if (!isErrorCode(code) || typeof data !== 'object' || data === null)
    throw badArgument('error', 'error', error);
  return describeUnchecked(error as EngineError, language);
}
