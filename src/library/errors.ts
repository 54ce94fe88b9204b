// The engine's own error class, typed so that a test of `code` tells what is in `data`.
import { DemineError as EngineError, type ErrorCode, type ErrorData } from '../core/errors.ts';
import { describeError as describeUnchecked, isErrorCode } from '../messages/errors/index.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { anObject, badArgument } from './guards.ts';

/** What `instanceof` makes of a generic class's fields: they may be read as any type. Programs rely on that. */
type Untyped = typeof EngineError.prototype.data;

/** Only the command throws this, so no program tests for it, and its untyped data stays until another code is chosen. */
type UntestedCode = 'cannot-listen';

interface ErrorWith<Code, Data> extends Error {
  readonly name: 'DemineError';
  readonly code: Code;
  readonly data: Data;
}

/** Every expected failure. `code` is stable, and `describeError` turns the error into a sentence. */
export type DemineError<Code extends ErrorCode = ErrorCode> = {
  [Each in Code]: ErrorWith<Each, Each extends UntestedCode ? Untyped : ErrorData[Each]>;
}[Code];

/** Not a union, so that a class can extend it. */
type Constructed<Code extends ErrorCode> = ErrorWith<
  ErrorCode extends Code ? Untyped : Code,
  ErrorCode extends Code ? Untyped : ErrorData[Code]
>;

interface DemineErrorClass extends Omit<typeof EngineError, 'prototype'> {
  new <Code extends ErrorCode = ErrorCode>(code: Code, data: ErrorData[Code]): Constructed<Code>;
  readonly prototype: DemineError;
}

export const DemineError = EngineError as unknown as DemineErrorClass;

/** A sentence with an error's cause and remedy. */
export function describeError(error: ErrorWith<ErrorCode, unknown>, language: Language = 'en'): string {
  checkLanguage(language);
  const { code, data } = anObject('error', error);
  if (!isErrorCode(code) || typeof data !== 'object' || data === null)
    throw badArgument('error', 'error', error);
  return describeUnchecked(error as EngineError, language);
}
