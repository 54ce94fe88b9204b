import type { Catalog } from '../language.ts';
import { en, type SkillText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

/** What players call each skill, and its idea in a sentence. */
export const skillText: Catalog<SkillText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
