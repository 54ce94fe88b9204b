import type { ScreenText } from './en.ts';

export const zhHans: ScreenText = {
  brief: { retry: '重玩', share: '分享' },
  briefViewer: { 'next-mistake': '失误', 'play-on': '接着玩' },
  move: '移动',
  play: '开始',
  goal: '翻开所有没有雷的格子，翻到雷就输。数字表示它周围有几颗雷。',
  promise: (promise) => `${promise}。点一个格子，或使用下方的按键（请先关闭中文输入法）。`,
  offerLesson: (key) => `第一次玩扫雷？按 ${key}，两分钟学会。`,
  anyKeyResumes: '按任意键或点击继续。',
  solverPlays: '求解器正在玩。按任意键停止。',
  confirmLeaving: (key) => `要放弃这一局吗？按 ${key} 确认，不放弃就接着玩。`,
  confirmQuit: (key) => `这一局没能保存。仍要退出请按 ${key}。`,
  inputMethodIsOn: '输入法拦住了字母键，请切换到英文输入。',
  notSaving: '未保存',
  escapeCancels: '按 Esc 取消',
  odds: {
    open: '已翻开',
    risk: (cell, risk) => `踩雷概率 ${cell}：${risk}`,
    estimates: '这个局面太复杂，无法精确计算，以上是估计值。',
  },

  askSize: ['请输入宽、高和雷数。', '例如 20 12 40，或用 20 12 15% 按比例布雷。', '每边可以是 1 到 1000。'],
  notASize: '这不是棋盘大小；请输入三个数，用空格隔开。',
  askCode: ['请粘贴分享码。', '带分享码的链接或 Tatham 的游戏 ID 也可以。'],
  share: {
    about: '任何人都可以这样玩到同一个棋盘：demine --board 分享码',
    copied: '如果终端允许，分享码已复制到剪贴板；否则请在这里选中复制。',
  },

  themes: { classic: '经典', dark: '深色', light: '浅色', 'colour-blind': '色盲友好' },
  menu: {
    back: '回到游戏',
    mode: '模式',
    theme: '主题',
    language: '语言',
    questionMarks: '问号标记',
    on: '开',
    off: '关',
    pick: '选择',
    change: '更改',
  },

  help: {
    rules: [
      '翻开所有没有雷的格子，翻到雷就输。数字表示它周围八格里有几颗雷。找到雷就插旗；一个数字周围的旗插够以后，再翻一次这个数字（双击）就会翻开它周围其余的格子。',
    ],
    edge: '跳到边上',
    leap: '移动五格',
    mouseTitle: '鼠标',
    mouse: (flagModeKey) => [
      ['左键', '翻开'],
      [`右键，或插旗模式（${flagModeKey}）下的左键`, '插旗'],
      ['左键点数字、中键，或左右键同按', '双击'],
      ['移到棋盘外再松开', '取消点击'],
      ['滚轮；按住 Shift、Alt 或 Ctrl 则左右滚动', '滚动'],
      ['点笑脸', '新游戏'],
    ],
    boardTitle: '棋盘上的符号',
    tiles: {
      hidden: '未翻开',
      flag: '旗',
      mine: '雷',
      hit: '踩中的雷',
      wrongFlag: '插错的旗',
      clue: '提示用到的数字',
      safe: '一定安全',
    },
    notes: [
      '提示分三次给出：有没有安全的格子、该看哪里、答案。格子写作 (行, 列)。',
      '用过提示、概率、撤销或求解器的一局记为有辅助，不计入纪录。',
    ],
    viewer:
      '暂停时，棋盘是玩家当时看到的局面，光标停在即将走的那一步上。时间条上的 ! 是失误，点击时间条可以跳过去。',
  },

  viewer: {
    name: '录像',
    play: '播放',
    pause: '暂停',
    step: '单步',
    speed: '速度',
  },
  needsTerminal: '录像要在全屏终端里观看，而这里不是；可以改用“demine review”打印这一局。',
};
