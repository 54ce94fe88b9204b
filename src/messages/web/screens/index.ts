import type { Catalog } from '../../language.ts';
import { en, type ScreenText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const screenText: Catalog<ScreenText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
