import type { en } from './en.ts';

export const zhHans: typeof en = {
  between: '',
  first: (cell) => `还没有翻开任何格子，无从推理。从哪里开始都行，比如 ${cell}。`,
  start: (cell) => `这一局从 ${cell} 开始，翻开它吧。`,
  exists: {
    safe: '有一步是确定安全的。',
    'wrong-flag': '有一面旗插在了安全的格子上。',
    guess: '没有确定安全的格子，只能猜了。',
    unsettled: '没有找到安全的格子，但局面太复杂，不能断定一定没有。',
  },
  againForClues: '再要一次提示，可以知道该看哪里。',
  againForAnswer: '再要一次提示，就给出推理过程。',
  againForGuess: '再要一次提示，可以知道猜哪里最好。',
  lookAt: (listed, count) =>
    listed.length === 0 ? `看看还缺雷的 ${count} 个数字。` : `看看 ${listed.join('、')} 的数字。`,
  skill: (name, idea) => `${name}：${idea}`,
  answer: {
    safe: (cell) => `${cell} 是安全的。`,
    'wrong-flag': (cell) => `${cell} 的旗插错了，这一格是安全的。`,
  },
};
