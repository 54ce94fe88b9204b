import type { Catalog } from '../language.ts';
import { en, type PlainText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const plainText: Catalog<PlainText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
