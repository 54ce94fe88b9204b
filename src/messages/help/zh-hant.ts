import { excerpt } from '../figures.ts';
import type { HelpText } from './en.ts';

export const zhHant: HelpText = {
  about: '不用猜的踩地雷：每一步推理都有講解，每一局都能覆盤。',
  usage: '[指令] [選項]',
  optionsWord: '[選項]',
  titles: {
    'Usage:': '用法：',
    'Options:': '選項：',
    'Global Options:': '通用選項：',
    'Commands:': '指令：',
    'Examples:': '範例：',
  },
  overview: [
    '  demine                   開始遊戲，或繼續上一局',
    '  demine --level expert    玩 30×16、99 顆地雷的高級棋盤',
    '  demine review            看看上一局哪些步是猜的',
    '  demine play --help       列出棋盤選項',
  ],
  commands: {
    play: {
      about: '開始遊戲，全螢幕或逐行輸入（預設指令）',
      captions: ['不用猜的高級棋盤', '任意大小，逐行輸入', '每日棋盤，人人相同'],
    },
    generate: {
      about: '輸出地雷佈局',
      captions: ['一個無猜高級棋盤的分享碼', '在任何電腦上都相同的 100 個棋盤'],
    },
    solve: {
      about: '求出局面中確定的格子、機率和下一步',
      captions: ['附機率的棋盤和推理過程', '逐筆回答標準輸入中的 JSON 記錄，供程式使用'],
    },
    simulate: {
      about: '讓求解器連續對局並回報勝率',
      captions: ['經典高級：首擊在角落且不是地雷', '現代高級：首擊必開一片'],
    },
    review: {
      about: '逐步評判重播檔或歷史中的一局',
      captions: ['最近結束的一局', '其他程式的重播，輸出 JSON'],
    },
    replay: { about: '播放重播檔或歷史中的一局', captions: ['最近結束的一局', '其他程式的重播'] },
    info: {
      about: '顯示檔案或整個資料夾的棋盤大小、指標和結果',
      captions: ['單一檔案', '整個資料夾，輸出為試算表'],
    },
    convert: {
      about: '把棋盤、局面或重播轉換成另一種格式',
      captions: ['格式由副檔名決定', '把重播的棋盤轉成分享碼'],
    },
    stats: { about: '按棋盤和模式顯示紀錄', captions: ['以表格顯示', '供指令碼使用'] },
    history: {
      about: '列出已結束的對局，或匯入、匯出它們',
      captions: ['對局清單，其中的編號可用於 review 和 replay', '把所有對局存成一個檔案，用於網頁版或備份'],
    },
    web: { about: '在本機提供網頁版遊戲', captions: ['啟動並開啟瀏覽器', '使用指定的連接埠，不開啟瀏覽器'] },
  },
  flags: {
    help: '顯示說明',
    version: '顯示版本',
    lang: 'en、zh-Hans 或 zh-Hant（預設先看設定，再看系統語言）',
    json: '每行輸出一個 JSON 物件',
    csv: '輸出 CSV，供試算表使用',
    level: 'beginner（初級 9×9/10，預設）、intermediate（中級 16×16/40）或 expert（高級 30×16/99）',
    width: '欄數，1 到 1000',
    height: '列數，1 到 1000',
    mines: '地雷數，從 0 到格子數減一',
    density: '地雷佔格子的比例：1/6（預設）、0.2 或 20%',
    mode: 'no-guess（預設，只靠推理就能贏）、opening（首擊是 0）、safe（首擊不是地雷）或 raw（首擊可能是地雷）',
    logic: '無猜棋盤最多需要的推理：single（單一數字）、pair（兩個數字）或 any（不限，預設）',
    seed: '種子、選項和首擊相同，棋盤就相同',
    daily: '該級別當天（UTC）的無猜棋盤',
    board: '玩檔案、分享碼或連結中的佈局',
    plain: '逐行輸入座標來玩',
    announce: '供螢幕閱讀器使用：用句子代替棋盤',
    questionMarks: '取消旗子時先變成問號',
    theme: 'classic（經典）、dark（深色）、light（淺色）或 colour-blind（色盲友善）',
    count: '棋盤個數（預設 1）',
    start: '首擊位置，寫作 列,欄（預設在中央）',
    format: 'text（預設）、json 或 code',
    jobs: '使用的執行緒數；結果與執行緒數無關',
    total: '地雷總數，局面中沒有給出時使用',
    effort: '猜雷時思考的深度：fast、normal（預設）或 deep',
    games: '對局數（預設 1000）',
    firstGame: '第一局的編號（預設 1），用於把一次模擬分給多台電腦',
    simulateMode: 'safe（預設）、opening、raw 或 no-guess',
    simulateStart: '首擊位置，寫作 列,欄（safe 和 raw 預設 1,1，其餘預設 4,4）',
    to: '要寫出的格式，副檔名看不出時使用：demine、evf、rawvf、mbf、abf、mine、tatham、text、json 或 code',
    encoding: '舊檔案中玩家名稱的編碼，如 big5 或 gbk（預設自動判斷）',
    force: '檔案已存在時覆寫它',
    last: '只列出最近的 N 局',
    export: '把所有對局寫入一個檔案',
    import: '加入匯出檔中的對局，略過已有的',
    port: '127.0.0.1 上的連接埠',
    noOpen: '不開啟瀏覽器',
  },
  complaints: {
    unknownOption: (option, similar, helpCall) =>
      `沒有 ${excerpt(option)} 這個選項；${similar ? `是想用 ${similar} 嗎？` : `用「${helpCall}」可查看所有選項。`}`,
    missingValue: (option, helpCall) => `${option} 需要一個值；請看「${helpCall}」。`,
    missingOperand: (operand, helpCall) => `缺少引數 <${operand}>；請看「${helpCall}」。`,
    extraOperands: (helpCall) => `引數太多；請看「${helpCall}」。`,
    unknownCommand: (word, commands) =>
      `沒有「${excerpt(word)}」這個指令；可用的指令有 ${commands.join('、')}。`,
  },
  crashed: (cause) =>
    `Demine 本身發生故障（${cause}）；設定 DEMINE_DEBUG=1 再執行一次，可得到用於回報的詳情。`,
};
