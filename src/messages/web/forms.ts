// What the page says of what was entered. It names the fields as the screen does.
import type { Catalog } from '../language.ts';

const en = {
  side: (field: string, most: number) => `${field} must be a whole number from 1 to ${most}.`,
  mines: (size: string, most: number) =>
    `A ${size} board takes 0 to ${most} mines. Give Mines as a number, or as a share such as 20%.`,
  tooCrowded: (size: string, mode: string, most: number) =>
    `In the mode "${mode}", a ${size} board takes at most ${most} mines. Lower Mines, or choose another mode.`,
  strayText: 'The pasted text does not look like a board, so nothing was changed.',
  keyTaken: (key: string, action: string, left: string | undefined) =>
    `${key} was the key for "${action}", which ${left ? `is now ${left}` : 'now has none'}.`,
};

export const formText: Catalog<typeof en> = {
  en,
  'zh-Hans': {
    side: (field, most) => `“${field}”要填 1 到 ${most} 的整数。`,
    mines: (size, most) => `${size} 的棋盘可放 0 到 ${most} 颗雷。“雷数”请填个数，或 20% 这样的比例。`,
    tooCrowded: (size, mode, most) =>
      `“${mode}”模式下，${size} 的棋盘最多放 ${most} 颗雷。请减少雷数，或换一种模式。`,
    strayText: '粘贴的文字不像棋盘，没有做任何改动。',
    keyTaken: (key, action, left) =>
      `${key} 原来是“${action}”的按键，${left ? `该操作现在请按 ${left}` : '该操作现在没有按键了'}。`,
  },
  'zh-Hant': {
    side: (field, most) => `「${field}」要填 1 到 ${most} 的整數。`,
    mines: (size, most) => `${size} 的棋盤可放 0 到 ${most} 顆地雷。「地雷數」請填個數，或 20% 這樣的比例。`,
    tooCrowded: (size, mode, most) =>
      `「${mode}」模式下，${size} 的棋盤最多放 ${most} 顆地雷。請減少地雷數，或換一種模式。`,
    strayText: '貼上的文字不像棋盤，沒有做任何更動。',
    keyTaken: (key, action, left) =>
      `${key} 原本是「${action}」的按鍵，${left ? `該操作現在請按 ${left}` : '該操作現在沒有按鍵了'}。`,
  },
};
