// The page's help. It is apart from the other words so that it is fetched only when asked for.
import type { Catalog } from '../language.ts';

const en = {
  topics: (flagKey: string | undefined) => [
    [
      'The game',
      'Open every cell that has no mine; opening a mine loses. A number counts the mines in the eight cells round it. When a number has that many flags round it, a chord opens the rest.',
    ],
    [
      'Hints',
      'The first press says whether a safe move exists, the second where to look, and the third draws the proof on the board, a thought at a time: tap or swipe its sentence to step. Cells are named (row, column). A game with hints, odds, the solver or an undo is assisted and sets no record.',
    ],
    [
      'Mouse',
      'Left opens and right flags. Chord with a left click on a number, the middle button, or both buttons. Release off the board to cancel. The wheel pans a large board, sideways with Shift; with Ctrl it zooms.',
    ],
    [
      'Touch',
      'Tap to open, tap a number to chord, and hold to flag. Flag mode swaps the tap and the hold. Drag to pan and pinch to zoom.',
    ],
    [
      'Analysis board',
      `Choose a brush and paint, or type 0 to 8 or a dot at the cursor${flagKey ? `, or ${flagKey} for a flag` : ''}. Explain gives the proof or the odds for any hidden cell.`,
    ],
    [
      'Keys',
      'Keys act on the cell under the mouse pointer, or under the cursor that the arrows move. + and - zoom.',
    ],
  ],
  noKey: 'no key',
  reviewKeys: 'Keys in a review',
};

export const guideText: Catalog<typeof en> = {
  en,
  'zh-Hans': {
    topics: (flagKey) => [
      [
        '玩法',
        '翻开所有没有雷的格子；翻到雷就输了。数字表示周围八格中的雷数。数字周围的旗数与它相等时，双击会翻开其余的格子。',
      ],
      [
        '提示',
        '按第一次告诉你有没有安全的一步，第二次指出该看哪里，第三次在棋盘上一步一步画出推理，点按或左右滑动句子可以翻看。格子用（行, 列）表示。用过提示、概率、自动或撤销的对局记为有辅助，不计入纪录。',
      ],
      [
        '鼠标',
        '左键翻开，右键插旗。左键点数字、按中键或左右键同按都能双击。移出棋盘再松开即可取消。大棋盘用滚轮平移，按住 Shift 左右平移，按住 Ctrl 缩放。',
      ],
      ['触屏', '轻点翻开，点数字双击，长按插旗。插旗模式会对调轻点和长按。拖动平移，双指缩放。'],
      [
        '分析棋盘',
        `选一种画笔来涂，或在光标处键入 0 到 8 或点${flagKey ? `，按 ${flagKey} 插旗` : ''}。“解释”会给出任何未翻开格子的证明或概率。`,
      ],
      ['按键', '按键作用于鼠标指向的格子，或方向键移动的光标所在的格子。+ 和 - 用来缩放。'],
    ],
    noKey: '未设置',
    reviewKeys: '复盘时的按键',
  },
  'zh-Hant': {
    topics: (flagKey) => [
      [
        '玩法',
        '翻開所有沒有地雷的格子；翻到地雷就輸了。數字表示周圍八格中的地雷數。數字周圍的旗子數與它相等時，雙擊會翻開其餘的格子。',
      ],
      [
        '提示',
        '按第一次告訴你有沒有安全的一步，第二次指出該看哪裡，第三次在棋盤上一步一步畫出推理，點按或左右滑動句子可以翻看。格子以（列, 欄）表示。用過提示、機率、自動或復原的對局記為有輔助，不列入紀錄。',
      ],
      [
        '滑鼠',
        '左鍵翻開，右鍵插旗。左鍵點數字、按中鍵或左右鍵同按都能雙擊。移出棋盤再放開即可取消。大棋盤用滾輪平移，按住 Shift 左右平移，按住 Ctrl 縮放。',
      ],
      ['觸控', '輕點翻開，點數字雙擊，長按插旗。插旗模式會對調輕點和長按。拖曳平移，雙指縮放。'],
      [
        '分析棋盤',
        `選一種筆刷來塗，或在游標處輸入 0 到 8 或點${flagKey ? `，按 ${flagKey} 插旗` : ''}。「解釋」會給出任何未翻開格子的證明或機率。`,
      ],
      ['按鍵', '按鍵作用於滑鼠指向的格子，或方向鍵移動的游標所在的格子。+ 和 - 用來縮放。'],
    ],
    noKey: '未設定',
    reviewKeys: '覆盤時的按鍵',
  },
};
