import type { BotErrors } from '../../core/bot-errors.ts';
import type { ErrorWording } from '../errors/wording.ts';
import { excerpt } from '../figures.ts';

const bot = ({ game, command }: { game: number; command: string }): string =>
  `第 ${game} 局中，机器人“${excerpt(command, 80)}”`;

const FLOODS = {
  'extra-line': '对一个局面输出了不止一行。回答以外的内容请写到标准错误。',
  'long-line': '输出了大量内容却没有给出回答。每个局面只能用一行回答。',
};

const WRONG_ANSWERS = {
  shape: '回答应写作 {"open":[[行,列]]} 或 {"move":{"cell":[行,列]}}，其他内容请写到标准错误。',
  'off-board': '这超出了盘面：格子写作 [行, 列]，从 1 数起。',
  'nothing-covered': '其中没有未翻开的格子：格子写作 [行, 列]，从 1 数起。',
};

export const zhHans: ErrorWording<BotErrors> = {
  'bot-exited': (data) =>
    `${bot(data)}退出了（${typeof data.status === 'number' ? '退出码 ' : ''}${data.status}）。${data.hasAnswered ? '它必须一直回答到输入结束。' : '它一次也没有回答，请检查这条命令能否在终端里运行。'}`,
  'bot-stalled': (data) =>
    `${bot(data)}在 ${data.seconds} 秒内没有回答。每个回答都要以换行结尾并刷新输出；如果需要更多时间，请调大 --timeout。`,
  'bot-flooded': (data) => `${bot(data)}${FLOODS[data.fault]}`,
  'bot-answer': (data) => `${bot(data)}回答了“${excerpt(data.answer, 120)}”。${WRONG_ANSWERS[data.fault]}`,
  'no-bot': ({ option }) => `${option} 需要一条命令，例如 "python3 bot.py"。`,
  'bad-timeout': ({ value, least, most }) =>
    `--timeout 必须是 ${least} 到 ${most} 之间的秒数，而不是“${excerpt(value)}”。`,
  'unpaired-games': ({ place }) =>
    `第 ${place} 个结果在一方缺失，或不是同一局。双方必须按相同顺序下相同的各局。`,
};
