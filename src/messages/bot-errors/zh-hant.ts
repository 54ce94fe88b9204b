import type { BotErrors } from '../../core/bot-errors.ts';
import type { ErrorWording } from '../errors/wording.ts';
import { excerpt } from '../figures.ts';

const bot = ({ game, command }: { game: number; command: string }): string =>
  `第 ${game} 局中，機器人「${excerpt(command, 80)}」`;

const FLOODS = {
  'extra-line': '對一個局面輸出了不只一行。回答以外的內容請寫到標準錯誤。',
  'long-line': '輸出了大量內容卻沒有給出回答。每個局面只能用一行回答。',
};

const WRONG_ANSWERS = {
  shape: '回答應寫作 {"open":[[列,欄]]} 或 {"move":{"cell":[列,欄]}}，其他內容請寫到標準錯誤。',
  'off-board': '這超出了盤面：格子寫作 [列, 欄]，從 1 數起。',
  'nothing-covered': '其中沒有未翻開的格子：格子寫作 [列, 欄]，從 1 數起。',
};

export const zhHant: ErrorWording<BotErrors> = {
  'bot-exited': (data) =>
    `${bot(data)}結束了（${typeof data.status === 'number' ? '結束代碼 ' : ''}${data.status}）。${data.hasAnswered ? '它必須一直回答到輸入結束。' : '它一次也沒有回答，請檢查這條指令能否在終端機裡執行。'}`,
  'bot-stalled': (data) =>
    `${bot(data)}在 ${data.seconds} 秒內沒有回答。每個回答都要以換行結尾並立即送出（flush）；如果需要更多時間，請調大 --timeout。`,
  'bot-flooded': (data) => `${bot(data)}${FLOODS[data.fault]}`,
  'bot-answer': (data) => `${bot(data)}回答了「${excerpt(data.answer, 120)}」。${WRONG_ANSWERS[data.fault]}`,
  'no-bot': ({ option }) => `${option} 需要一條指令，例如 "python3 bot.py"。`,
  'bad-timeout': ({ value, least, most }) =>
    `--timeout 必須是 ${least} 到 ${most} 之間的秒數，而不是「${excerpt(value)}」。`,
  'unpaired-games': ({ place }) =>
    `第 ${place} 個結果在一方缺少，或不是同一局。雙方必須按相同順序下相同的各局。`,
};
