import type { Catalog } from '../language.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const manualText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
