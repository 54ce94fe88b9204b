import type { ScreenText } from './en.ts';

export const zhHant: ScreenText = {
  brief: { retry: '重玩', share: '分享' },
  briefViewer: { 'next-mistake': '失誤', 'play-on': '接著玩' },
  move: '移動',
  play: '開始',
  goal: '翻開所有沒有地雷的格子，翻到地雷就輸。數字表示它周圍有幾顆地雷。',
  promise: (promise) => `${promise}。點一個格子，或使用下方的按鍵（請先關閉中文輸入法）。`,
  offerLesson: (key) => `第一次玩踩地雷？按 ${key}，兩分鐘學會。`,
  anyKeyResumes: '按任意鍵或點一下繼續。',
  solverPlays: '求解器正在玩。按任意鍵停止。',
  confirmLeaving: (key) => `要放棄這一局嗎？按 ${key} 確認，不放棄就接著玩。`,
  confirmQuit: (key) => `這一局無法儲存。仍要離開請按 ${key}。`,
  inputMethodIsOn: '輸入法攔住了字母鍵，請切換到英文輸入。',
  notSaving: '未儲存',
  escapeCancels: '按 Esc 取消',
  odds: {
    open: '已翻開',
    risk: (cell, risk) => `踩雷機率 ${cell}：${risk}`,
    estimates: '這個局面太複雜，無法精確計算，以上是估計值。',
  },

  askSize: ['請輸入寬、高和地雷數。', '例如 20 12 40，或用 20 12 15% 按比例佈雷。', '每邊可以是 1 到 1000。'],
  notASize: '這不是棋盤大小；請輸入三個數，用空白隔開。',
  askCode: ['請貼上分享碼。', '帶分享碼的連結或 Tatham 的遊戲 ID 也可以。'],
  share: {
    about: '任何人都可以這樣玩到同一個棋盤：demine --board 分享碼',
    copied: '如果終端機允許，分享碼已複製到剪貼簿；否則請在這裡選取複製。',
  },

  themes: { classic: '經典', dark: '深色', light: '淺色', 'colour-blind': '色盲友善' },
  menu: {
    back: '回到遊戲',
    mode: '模式',
    theme: '主題',
    language: '語言',
    questionMarks: '問號標記',
    on: '開',
    off: '關',
    pick: '選擇',
    change: '變更',
  },

  help: {
    rules: [
      '翻開所有沒有地雷的格子，翻到地雷就輸。數字表示它周圍八格裡有幾顆地雷。找到地雷就插旗；一個數字周圍的旗子插夠以後，再翻一次這個數字（雙擊）就會翻開它周圍其餘的格子。',
    ],
    edge: '跳到邊上',
    leap: '移動五格',
    mouseTitle: '滑鼠',
    mouse: (flagModeKey) => [
      ['左鍵', '翻開'],
      [`右鍵，或插旗模式（${flagModeKey}）下的左鍵`, '插旗'],
      ['左鍵點數字、中鍵，或左右鍵同按', '雙擊'],
      ['移到棋盤外再放開', '取消點擊'],
      ['滾輪；按住 Shift、Alt 或 Ctrl 則左右捲動', '捲動'],
      ['點笑臉', '新遊戲'],
    ],
    boardTitle: '棋盤上的符號',
    tiles: {
      hidden: '未翻開',
      flag: '旗子',
      mine: '地雷',
      hit: '踩中的地雷',
      wrongFlag: '插錯的旗子',
      clue: '提示用到的數字',
      safe: '一定安全',
    },
    notes: [
      '提示分三次給出：有沒有安全的格子、該看哪裡、答案。格子寫作 (列, 欄)。',
      '用過提示、機率、復原或求解器的一局記為有輔助，不列入紀錄。',
    ],
    viewer:
      '暫停時，棋盤是玩家當時看到的局面，游標停在即將走的那一步上。時間列上的 ! 是失誤，點時間列可以跳過去。',
  },

  viewer: {
    name: '重播',
    play: '播放',
    pause: '暫停',
    step: '單步',
    speed: '速度',
  },
  needsTerminal: '重播要在全螢幕終端機裡觀看，而這裡不是；可以改用「demine review」印出這一局。',
};
