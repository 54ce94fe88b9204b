import type { Catalog } from '../language.ts';
import { en, type WebText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export type { WebText };

export const webText: Catalog<WebText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
