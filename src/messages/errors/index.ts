import type { DemineError, ErrorCode, ErrorData } from '../../core/errors.ts';
import { botErrorText } from '../bot-errors/index.ts';
import { fileErrorText } from '../file-errors/index.ts';
import { type Catalog, checkLanguage, type Language } from '../language.ts';
import { type ErrorText, en } from './en.ts';
import type { ErrorWording } from './wording.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const errorText: Catalog<ErrorText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** A sentence with an error's cause and remedy. */
export function describeError<Code extends ErrorCode>(
  error: DemineError<Code>,
  language: Language = 'en',
): string {
  checkLanguage(language);
  const wording: ErrorWording<ErrorData> = {
    ...errorText[language],
    ...fileErrorText[language],
    ...botErrorText[language],
  };
  return wording[error.code](error.data);
}

export function isErrorCode(code: unknown): code is ErrorCode {
  return (
    typeof code === 'string' &&
    [en, fileErrorText.en, botErrorText.en].some((area) => Object.hasOwn(area, code))
  );
}
