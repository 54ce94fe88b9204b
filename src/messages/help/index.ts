import type { Catalog } from '../language.ts';
import { en, type HelpText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const helpText: Catalog<HelpText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
