import type { Place } from '../../core/errors.ts';
import { printable } from '../../core/printable.ts';
import { boardLabel, cellLabel, excerpt, sizeLabel } from '../figures.ts';
import type { ErrorText } from './en.ts';
import { HEADER_EXAMPLES } from './wording.ts';

const at = ({ line, column }: Place): string => `第 ${line} 行第 ${column} 列`;

const SYMBOLS = {
  layout: '布局中；请用 * 表示雷，用 . 表示安全格',
  position: '局面中；请用 0 到 8 表示已翻开的格子，用 . 表示未翻开，用 F 表示旗',
};

const EXPECTED = {
  object: '对象',
  string: '字符串',
  number: '有限的数字',
  list: '数组',
  bytes: ' Uint8Array 或 ArrayBuffer',
  function: '函数',
  error: ' DemineError',
};

const CODE_FAULTS = {
  shape: '这不是分享码；请从开头的 D 起完整复制。',
  checksum: '分享码已损坏或不完整（校验和不符）；请重新复制。',
  newer: '这个分享码来自更新版本的 Demine；请升级后再打开。',
};

const REASONS: Record<string, string> = {
  ENOENT: '文件或文件夹不存在',
  EISDIR: '这是一个文件夹',
  ENOTDIR: '路径中有一段不是文件夹',
  EACCES: '没有权限',
  EPERM: '没有权限',
  EROFS: '磁盘只读',
  ENOSPC: '磁盘已满',
  EDQUOT: '磁盘配额已用完',
  EFBIG: '文件会超出系统允许的大小',
  EBUSY: '另一个程序正在使用它',
  EEXIST: '这个位置已被其他文件占用',
  EIO: '设备报告了错误',
  ENAMETOOLONG: '名称太长',
};

export const zhHans: ErrorText = {
  'bad-side': ({ side, value, most }) =>
    `${side === 'width' ? '宽度' : '高度'}必须是 1 到 ${most} 的整数，不能是“${excerpt(value)}”。`,
  'bad-mines': ({ width, height, value, most }) =>
    `${width}×${height} 的棋盘可放 0 到 ${most} 颗雷，不能是“${excerpt(value)}”。`,
  'bad-density': ({ value }) => `密度必须小于 1，写法如 1/6、0.2 或 20%，不能是“${excerpt(value)}”。`,
  'bad-day': ({ value }) => `日期的写法应如 2026-03-01，不能是“${excerpt(value)}”。`,
  'bad-choice': ({ name, value, choices }) =>
    `${name} 只能是 ${choices.join('、')} 之一，不能是“${excerpt(value)}”。`,
  'bad-cells': ({ width, height, mines, kind }) =>
    kind === 'layout'
      ? `布局的 mineAt 必须是由 ${width * height} 个 0 或 1 组成的 Uint8Array，其中 ${mines} 个是 1；可用 makeLayout 构造。`
      : `局面的 cells 必须是含 ${width * height} 个值的 Uint8Array，每个值是 0 到 8、HIDDEN、FLAG 或 QUESTION；可用 parsePosition 构造。`,
  'bad-argument': ({ name, expected, found }) =>
    `${name} 必须是${EXPECTED[expected]}，传入的类型却是 ${found}。`,
  'off-board': ({ width, height, cell }) =>
    `${cellLabel(cell)} 在棋盘之外：行是 1 到 ${height}，列是 1 到 ${width}。`,
  'start-on-mine': ({ cell }) => `起点 ${cellLabel(cell)} 是雷；请指定一个安全格，或不指定起点。`,
  'mode-limit': ({ width, height, mines, mode, start, most }) =>
    `从 ${cellLabel(start)} 开局时，${mode} 模式在 ${width}×${height} 上最多放 ${most} 颗雷，放不下 ${mines} 颗；请减少雷数，或换一个起点或模式。`,
  'no-board-found': (board) =>
    `没有找到 ${boardLabel(board)} 的无猜棋盘${board.logic === 'any' ? '' : `（--logic ${board.logic}）`}；请减少雷数、换一个起点，或使用 --mode opening。`,
  'no-board-needs': (board) =>
    `没有找到必须用到 ${board.skill} 的 ${boardLabel(board)} 棋盘；请换一个大小、雷数或技巧。`,
  'needs-more-logic': ({ skill, logic }) =>
    `技巧 ${skill} 超出了推理上限 ${logic}；请放宽上限，或选一个简单些的技巧。`,
  'clues-clash': ({ clues, ...size }) =>
    clues.length === 1
      ? `没有任何布局符合这个 ${sizeLabel(size)} 的局面：${cellLabel(clues[0])} 的数字比它周围未翻开的格子还多。`
      : `没有任何布局符合这个 ${sizeLabel(size)} 的局面：${clues.map(cellLabel).join('、')} 的数字互相矛盾。`,
  'mine-total': ({ mines, least, most, ...size }) =>
    `总雷数为 ${mines} 时没有任何布局符合这个 ${sizeLabel(size)} 的局面：这些数字只允许 ${least === most ? least : `${least} 到 ${most}`} 颗雷${mines > least && mines < most ? '中的某些数目' : ''}。`,
  'false-certainty': ({ cell, game }) => `第 ${game} 局中，${cellLabel(cell)} 被判定为安全，却是雷。`,
  'bad-strategy': ({ game, value }) =>
    `第 ${game} 局中，策略返回了 ${excerpt(value)}。它必须返回一个未翻开格子的下标，或一个至少含有一个未翻开格子的列表。`,
  cancelled: () => '已取消。',

  'no-grid': () => '没有找到棋盘；布局的每一行由 * 和 . 组成，局面的每一行由数字、. 和 F 组成。',
  'bad-character': (fault) => `${at(fault)}：“${excerpt(fault.character)}”不能出现在${SYMBOLS[fault.kind]}。`,
  'empty-cell': (place) => `${at(place)}：有一格是空的；请补上，没有内容就填 . 。`,
  'ragged-row': (fault) =>
    `${at(fault)}：这一行有 ${fault.found} 格，第一行却有 ${fault.expected} 格；请让各行一样长。`,
  'bad-header': (fault) =>
    `${at(fault)}：“${fault.name}:”后面不能是“${excerpt(fault.value)}”；请写成“${HEADER_EXAMPLES[fault.name]}”的样子。`,
  'count-disagrees': (fault) =>
    `${at(fault)}：雷数写的是 ${fault.stated}，棋盘上却有 ${fault.found} 颗；请改正其中之一。`,
  'bad-start': (fault) =>
    `${at(fault)}：起点 ${cellLabel(fault.cell)} ${fault.fault === 'mine' ? '是雷' : '在棋盘之外'}；请指定一个安全格，先行后列。`,
  'no-mine-total': () => '局面没有给出总雷数；请加一行“mines: 10”或“mines: unknown”，或使用 --mines。',
  'partial-grid': (place) => `${at(place)}：粘贴的内容只是棋盘的一部分；请粘贴整个棋盘。`,
  'long-line': ({ line, most }) =>
    `第 ${line} 行超过了 ${most} 个字符，不可能是棋盘的一行；请给棋盘的每一行换行。`,
  'two-readings': ({ signs: [one, other] }) =>
    `分不清“${one}”和“${other}”哪个是未翻开的格子，哪个是空格；请把空格写成 0。`,
  'several-grids': ({ line }) => `第 ${line} 行：这里开始了第二个棋盘；请一次只给一个。`,
  'bad-json': (place) => `${at(place)}：不是有效的 JSON；请检查括号、逗号和引号。`,
  'bad-field': ({ line, field }) =>
    `第 ${line} 行：字段“${excerpt(field)}”缺失或类型不对；记录形如 {"mines":1,"rows":["1.",".."]}。`,
  'field-disagrees': ({ line, field, stated, found }) =>
    `第 ${line} 行：“${field}”写的是 ${stated}，按各行算却是 ${found}；请改正其中之一。`,
  'bad-code': ({ fault }) => CODE_FAULTS[fault],
  'too-large': ({ mostMiB }) => `输入超过了 ${mostMiB} MiB 的上限。`,

  'cannot-read': ({ path, reason }) =>
    `无法读取 ${excerpt(path, 200)}：${REASONS[reason] ?? printable(reason)}。`,
  'cannot-write': ({ path, reason }) =>
    `无法写入 ${excerpt(path, 200)}：${REASONS[reason] ?? printable(reason)}。`,
  'cannot-listen': ({ port, reason }) =>
    reason === 'EADDRINUSE'
      ? `端口 ${port} 已被占用。如果 Demine 已在那里运行，请打开 http://127.0.0.1:${port}/；否则请用 --port 换一个端口（浏览器按端口分开保存对局）。`
      : `无法在端口 ${port} 上提供服务：${REASONS[reason] ?? printable(reason)}；请用 --port 换一个端口。`,
  'bad-number': ({ option, value, least, most }) =>
    `${option} 需要 ${least} 到 ${most} 的整数，不能是“${excerpt(value)}”。`,
  'bad-seconds': ({ value }) => `用时要写成秒数，如 45.5，不能是“${excerpt(value)}”。`,
  'bad-cell': ({ option, value }) => `${option} 需要行和列，如 3,5，不能是“${excerpt(value)}”。`,
  'options-conflict': ({ first, second }) => `${first} 和 ${second} 不能同时使用；请去掉其中一个。`,
  'option-needs': ({ option, needs }) => `${option} 需要和 ${needs} 一起使用。`,
  'bad-history': ({ fault }) =>
    fault === 'newer'
      ? '这份历史记录来自更新版本的 Demine；请升级后再导入。'
      : '这不是导出的历史记录；请用“demine history --export 文件”或在浏览器版中导出。',
  'no-last-game': () => '还没有已结束的对局；请先玩一局，或指定一个录像文件。',
  'no-such-game': ({ value }) =>
    `“${excerpt(value, 200)}”既不是文件，也不是历史记录中的对局；用“demine history”可以查看编号。`,
  'ambiguous-game': ({ value, ids }) =>
    `不止一局的编号以“${excerpt(value)}”开头，例如 ${ids.join(' 和 ')}；请多输入几位。`,
};
