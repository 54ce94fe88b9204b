import type { en } from './en.ts';

export const zhHans: typeof en = {
  begin: '看推理',
  close: '完成',
  actions: { 'previous-frame': '上一步', 'next-frame': '下一步', answer: '答案' },
  isSafe: (cell) => `${cell} 是安全的。`,
  isMine: (cell) => `${cell} 是雷。`,
  wouldBeMine: (cell) => `${cell} 就会是雷。`,
  aloud: (number, count, sentence) => `第 ${number} 步，共 ${count} 步。${sentence}`,
  signs: {
    reduced: '还差几颗',
    safe: '安全',
    mine: '雷',
    known: '已经推出',
    supposed: '只是假设',
    broken: '矛盾',
  },
  howToStep: (back, answer) => `按回车继续，输入“${back}”退回，输入“${answer}”直接看结果。`,
  howToLeave: (back) => `按回车回到棋盘，输入“${back}”退回。`,
  noProof: (hint) => `现在没有推理过程可看。输入“${hint}”可以要一个。`,
};
