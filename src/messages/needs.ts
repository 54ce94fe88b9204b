// The two choices that make a no-guess board easier or harder.
import type { Logic } from '../core/board.ts';
import type { Catalog } from './language.ts';

const en = {
  logic: 'Hardest logic',
  logics: { any: 'Any', pair: 'Two numbers', single: 'One number' } as Record<Logic, string>,
  needs: 'Must need',
  nothing: 'No special skill',
  needing: (skill: string) => `needs ${skill}`,
};

export const needsText: Catalog<typeof en> = {
  en,
  'zh-Hans': {
    logic: '推理上限',
    logics: { any: '不限', pair: '两个数字', single: '单个数字' },
    needs: '必须用到',
    nothing: '不指定',
    needing: (skill) => `要用${skill}`,
  },
  'zh-Hant': {
    logic: '推理上限',
    logics: { any: '不限', pair: '兩個數字', single: '單一數字' },
    needs: '必須用到',
    nothing: '不指定',
    needing: (skill) => `要用${skill}`,
  },
};
