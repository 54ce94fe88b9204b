import type { Catalog } from '../language.ts';
import { en, type FileErrorText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const fileErrorText: Catalog<FileErrorText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
