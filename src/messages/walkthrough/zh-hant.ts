import type { en } from './en.ts';

export const zhHant: typeof en = {
  begin: '看推理',
  close: '完成',
  actions: { 'previous-frame': '上一步', 'next-frame': '下一步', answer: '答案' },
  isSafe: (cell) => `${cell} 是安全的。`,
  isMine: (cell) => `${cell} 是雷。`,
  wouldBeMine: (cell) => `${cell} 就會是雷。`,
  aloud: (number, count, sentence) => `第 ${number} 步，共 ${count} 步。${sentence}`,
  signs: {
    reduced: '還差幾顆',
    safe: '安全',
    mine: '雷',
    known: '已經推出',
    supposed: '只是假設',
    broken: '矛盾',
  },
  howToStep: (back, answer) => `按 Enter 繼續，輸入「${back}」退回，輸入「${answer}」直接看結果。`,
  howToLeave: (back) => `按 Enter 回到棋盤，輸入「${back}」退回。`,
  noProof: (hint) => `現在沒有推理過程可看。輸入「${hint}」可以要一個。`,
};
