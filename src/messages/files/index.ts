import type { Catalog } from '../language.ts';
import { en, type FilesText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const filesText: Catalog<FilesText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
