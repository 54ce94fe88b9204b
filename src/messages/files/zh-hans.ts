import type { FilesText } from './en.ts';

export const zhHans: FilesText = {
  labels: {
    file: '文件',
    format: '格式',
    board: '棋盘',
    bbbv: '3BV',
    openings: '空',
    islands: '岛',
    zini: 'ZiNi',
    outcome: '结果',
    time: '用时（秒）',
    speed: '3BV/s',
    clicks: '点击数',
    efficiency: '效率',
    player: '玩家',
    date: '日期',
  },
  kinds: { layout: '布局', position: '局面', replay: '录像' },
  outcomes: { won: '胜', lost: '负', unfinished: '未完成' },
  progress: (done, total) => `已读取 ${done}/${total} 个文件`,
  failures: (failed, total) => `${total} 个文件中有 ${failed} 个无法读取。`,
  onlyFirst: '文件中不止一项内容；只转换了第一项。',
  leftOut: {
    start: '这种格式不保存起点，因此没有写入起点。',
    moves: '这种格式只保存棋盘，因此没有写入操作。',
    undone: '这种格式不支持撤销，因此没有写入被撤销的操作。',
    'after-loss': '这种格式不支持撤销，因此对局在第一次踩雷时结束。',
    help: '这种格式记不了提示等辅助，所以这一局标为 UPK（已知局面）。',
    'free-start': '这种格式没有起点，所以起点写成了第一下点击，这一局标为 UPK（已知局面）。',
  },
};
