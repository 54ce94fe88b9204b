import type { FilePlace } from '../../core/file-errors.ts';
import { excerpt } from '../figures.ts';
import type { FaultText, FileErrorText } from './en.ts';
import { formatLabel } from './format-label.ts';

function at(place: FilePlace): string {
  if ('byte' in place) return `第 ${place.byte} 字节`;
  return 'line' in place ? `第 ${place.line} 行` : `字段“${excerpt(place.field)}”`;
}

const FAULTS: FaultText = {
  signature: (value) => `文件不是以“${value}”开头`,
  board: (value) => `${value} 不是可以玩的棋盘（边长须为 1 到 1000，且至少有一个安全格）`,
  'mine-off-board': (value) => `位于 ${value} 的雷在棋盘之外`,
  'mine-repeated': (value) => `位于 ${value} 的雷出现了两次`,
  'mine-count': (value) => `棋盘上的雷数与文件头所写的 ${value} 不符`,
  'row-length': (value) => `这一行不是 ${value} 格`,
  'extra-row': (value) => `行数比文件头写的 ${value} 行多`,
  character: (value) => `“${value}”不能出现在棋盘中`,
  start: (value) => `起点 ${value} 是雷或在棋盘之外`,
  value: (value) => `取值 ${value} 不正确`,
  missing: (value) => `缺少“${value}”`,
  event: (value) => `“${value}”不是这里可能出现的事件`,
  'time-backwards': (value) => `时间倒退了 ${value} 毫秒`,
  syntax: (value) => `无法解析“${value}”`,
  'extra-data': (value) => `结尾之后还有长度为 ${value} 的多余内容`,
};

const KINDS = { layout: '布局', position: '局面', replay: '录像' };

const WANTED = {
  layout: '没有给出所有雷的位置；请提供布局或录像',
  position: '没有可供推理的已翻开格子；请提供局面，或带起点的布局',
  replay: '其中没有任何操作；请提供录像',
};

const TOO_MUCH = {
  side: (most: number) => `容纳边长超过 ${most} 的棋盘`,
  time: (most: number) => `容纳超过 ${most} 天的对局`,
  file: (most: number) => `在 ${most} MiB 的上限内容纳这局游戏`,
};

export const zhHans: FileErrorText = {
  'empty-file': () => '文件是空的；请提供棋盘、局面或录像。',
  'unknown-format': () =>
    '这不是 Demine 认识的棋盘、局面或录像；可读取的有 Demine 自己的格式、AVF、RMV、EVF、MVF、RAWVF、MBF、ABF、.mine 和 Tatham 游戏 ID。如果是文本，请另存为 UTF-8。',
  'nothing-to-import': () => '这不是录像，也不是导出的历史记录。',
  'truncated-file': ({ format, at: place }) =>
    `这个 ${formatLabel(format)} 文件不完整，在${at(place)}处中断；请重新获取完整的文件。`,
  'damaged-file': ({ format, at: place, fault, value }) =>
    `这不是有效的 ${formatLabel(format)} 文件：在${at(place)}处，${FAULTS[fault](excerpt(value))}。请确认没有选错文件，或重新获取一份。`,
  'newer-file': ({ format, version, newest }) =>
    `这个 ${formatLabel(format)} 文件是第 ${version} 版，当前的 Demine 只能读到第 ${newest} 版；请升级后再打开。`,
  'other-rules': ({ format, mode }) =>
    `这局 ${formatLabel(format)} 录像使用模式 ${mode}，双击或插旗会自动递归；Demine 只能按经典规则回放。`,
  'seed-only': () =>
    '这个 Tatham 游戏 ID 只有随机种子，没有雷的位置；请先在 Mines 中点开第一格，再从 Game > Specific 复制 ID。',
  'too-many-actions': ({ most }) => `文件超过了 ${most} 个操作或条目的上限。`,
  'too-much-undo': ({ most }) => `算上撤销，这个录像翻开和重新盖上格子的次数超过了 ${most} 的上限。`,
  'wrong-kind': ({ format, kind, wanted }) =>
    `这个 ${formatLabel(format)} 文件是${KINDS[kind]}，${WANTED[wanted]}。`,
  'cannot-hold': ({ format, what, most }) =>
    `${formatLabel(format)} 格式无法${TOO_MUCH[what](most)}；请换一种格式。`,
  'unknown-encoding': ({ encoding }) =>
    `没有“${excerpt(encoding)}”这种编码；可以试试 gbk、big5、shift_jis 或 windows-1250。`,
  'unknown-target': ({ path, choices }) =>
    `无法从名称“${excerpt(path, 200)}”看出要写成哪种格式；请用 --to 指定 ${choices.join('、')} 之一。`,
  'binary-to-terminal': ({ format }) =>
    `${formatLabel(format)} 是二进制格式，会使终端显示乱码；请指定输出文件，或重定向输出。`,
  'no-files': ({ path }) => `${excerpt(path, 200)} 中没有文件；请指定文件，或含有文件的文件夹。`,
  'not-a-picture': () => '这不是图片。请提供 PNG 或 JPEG 格式的截图。',
  'is-a-picture': () => '这是一张图片。“demine scan”可以识别其中的局面，“demine solve”可以求解。',
  'picture-type': ({ type }) => `这里读不了 ${type.toUpperCase()} 图片，请另存为 PNG 或 JPEG。`,
  'damaged-picture': () => '图片已损坏或不完整。请重新截图，保存为 PNG 或 JPEG。',
  'picture-too-large': ({ width, height, mostMegapixels }) =>
    `图片尺寸为 ${width}×${height}，超过了 ${100 * mostMegapixels} 万像素。请裁剪到只剩棋盘。`,
  'no-board-in-picture': () => '图片里没有找到扫雷棋盘。',
  'bad-box': ({ value }) =>
    `--box 应为棋盘的左、上、宽、高（像素），如 12,55,480,256，不能是“${excerpt(value)}”。`,
  'bad-placement': ({ width, height }) =>
    `网格与这张 ${width}×${height} 的图片不符：它必须在图片之内，且每格至少 4 像素。`,
  'file-exists': ({ path }) => `${excerpt(path, 200)} 已存在；请换一个名称，或加上 --force 覆盖它。`,
};
