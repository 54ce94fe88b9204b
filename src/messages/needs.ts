// The two choices that make a no-guess board easier or harder.
import type { Logic } from '../core/board.ts';
import type { Need } from '../generator/need.ts';
import type { Catalog, Language } from './language.ts';
import { skillText } from './skill/index.ts';

const en = {
  logic: 'Hardest logic',
  logics: { any: 'Any', pair: 'Two numbers', single: 'One number' } as Record<Logic, string>,
  needs: 'Must need',
  nothing: 'No special skill',
  needing: (skill: string) => `needs ${skill}`,
  upTo: (logic: string) => `logic up to ${logic}`,
};

export const needsText: Catalog<typeof en> = {
  en,
  'zh-Hans': {
    logic: '推理上限',
    logics: { any: '不限', pair: '两个数字', single: '单个数字' },
    needs: '必须用到',
    nothing: '不指定',
    needing: (skill) => `要用${skill}`,
    upTo: (logic) => `最多用到${logic}`,
  },
  'zh-Hant': {
    logic: '推理上限',
    logics: { any: '不限', pair: '兩個數字', single: '單一數字' },
    needs: '必須用到',
    nothing: '不指定',
    needing: (skill) => `要用${skill}`,
    upTo: (logic) => `最多用到${logic}`,
  },
};

/** A phrase for each of the two that is set. They outlast a run, so a game says when it is under them. */
export function describeDemands(
  { logic, needs }: { logic?: Logic; needs?: Need },
  language: Language,
): string[] {
  const text = needsText[language];
  return [
    ...(logic && logic !== 'any' ? [text.upTo(text.logics[logic])] : []),
    ...(needs ? [text.needing(skillText[language][needs].name)] : []),
  ];
}
