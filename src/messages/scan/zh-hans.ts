import type { ScanText } from './en.ts';

export const zhHans: ScanText = {
  read: (size) => `从图片中识别出 ${size} 的棋盘。`,
  assumed: (mines) => `总雷数 ${mines} 是按尺寸推定的。`,
  unknown: '总雷数未知。',
  cut: (sides) => `棋盘的${sides}边没有截全。`,
  lost: '图中已亮出地雷，这局已经结束；这些雷按旗子处理。',
  doubtful: (cells, count) =>
    `${count === 1 ? '这一格' : '这些格子'}可能认错了，请先核对再看答案：${cells}。`,
  giveTotal: '可以用 --mines 指定总雷数。',
  giveGrid: '如果确实有棋盘，请用 --width 和 --height 给出列数和行数，用 --box 给出位置。',
  page: {
    title: '求解截图',
    invitation: '在别的扫雷里卡住了？把截图粘贴或拖到这里，也可以选择图片。图片不会离开你的设备。',
    pick: '选择图片',
    pickAnother: '换一张图',
    overlay: '图片和每一格的识别结果。用方向键选择格子。',
    palette: '这一格实际是',
    tapToCorrect: '每格角上是识别结果，点一格即可更正。',
    readAs: (cell, face, isDoubtful) =>
      `${cell} 识别为：${face}。${isDoubtful ? '请确认，或选出正确的。' : '如果不对，请选出正确的。'}`,
    doubts: (count) => `有 ${count} 格需要核对`,
    howToCheck: '带橙色圆圈的格子可能认错了。',
    nextDoubt: '核对下一格',
    confirmAll: '全都没错',
    legend: '绿色实线框是安全格，红色虚线框是雷。',
    solve: '查看推理',
    total: '总雷数',
    assumedTotal: '总雷数（推定）',
    unknownTotal: '未知',
    lookAlikes: (count) => `同时更正长得一样的格子${count > 0 ? `（${count} 格）` : ''}`,
    place: '手动框选棋盘',
    placing: '把两个圆圈拖到棋盘的角上，再填写棋盘大小。',
    corners: { first: '左上角，可用方向键移动', last: '右下角，可用方向键移动' },
    badLines: (most) => `边长须为 1 到 ${most} 格。`,
    readPlaced: '按此识别',
  },
};
