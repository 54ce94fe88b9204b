import type { Catalog } from '../../language.ts';
import { en, type ViewText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const viewText: Catalog<ViewText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
