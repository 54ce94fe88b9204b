import type { en } from './en.ts';

export const zhHant: typeof en = {
  between: '',
  first: (cell) => `還沒有翻開任何格子，無從推理。從哪裡開始都行，比如 ${cell}。`,
  start: (cell) => `這一局從 ${cell} 開始，翻開它吧。`,
  exists: {
    safe: '有一步是確定安全的。',
    'wrong-flag': '有一面旗插在了安全的格子上。',
    guess: '沒有確定安全的格子，只能猜了。',
    unsettled: '沒有找到安全的格子，但局面太複雜，不能斷定一定沒有。',
  },
  againForClues: '再要一次提示，可以知道該看哪裡。',
  againForAnswer: '再要一次提示，就給出推理過程。',
  againForGuess: '再要一次提示，可以知道猜哪裡最好。',
  lookAt: (listed, count) =>
    listed.length === 0 ? `看看還缺雷的 ${count} 個數字。` : `看看 ${listed.join('、')} 的數字。`,
  skill: (name, idea) => `${name}：${idea}`,
  answer: {
    safe: (cell) => `${cell} 是安全的。`,
    'wrong-flag': (cell) => `${cell} 的旗插錯了，這一格是安全的。`,
  },
};
