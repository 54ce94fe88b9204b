import { excerpt } from '../figures.ts';
import type { HelpText } from './en.ts';

export const zhHans: HelpText = {
  about: '不用猜的扫雷：每一步推理都有讲解，每一局都能复盘。',
  usage: '[命令] [选项]',
  optionsWord: '[选项]',
  titles: {
    'Usage:': '用法：',
    'Options:': '选项：',
    'Global Options:': '通用选项：',
    'Commands:': '命令：',
    'Examples:': '示例：',
  },
  overview: [
    '  demine                   开始游戏，或继续上一局',
    '  demine --level expert    玩 30×16、99 颗雷的高级棋盘',
    '  demine review            看看上一局哪些步是猜的',
    '  demine play --help       列出棋盘选项',
  ],
  commands: {
    play: {
      about: '开始游戏，全屏或逐行输入（默认命令）',
      captions: ['不用猜的高级棋盘', '任意大小，逐行输入', '每日棋盘，人人相同'],
    },
    generate: {
      about: '输出地雷布局',
      captions: ['一个无猜高级棋盘的分享码', '在任何电脑上都相同的 100 个棋盘'],
    },
    solve: {
      about: '求出局面中确定的格子、概率和下一步',
      captions: ['带概率的棋盘和推理过程', '逐条回答标准输入中的 JSON 记录，供程序使用'],
    },
    simulate: {
      about: '让求解器连续对局并报告胜率',
      captions: ['经典高级：首击在角上且不是雷', '现代高级：首击必开一片'],
    },
    review: {
      about: '逐步评判录像文件或历史中的一局',
      captions: ['最近结束的一局', '其他程序的录像，输出 JSON'],
    },
    replay: { about: '回放录像文件或历史中的一局', captions: ['最近结束的一局', '其他程序的录像'] },
    info: {
      about: '显示文件或整个文件夹的棋盘大小、指标和结果',
      captions: ['单个文件', '整个文件夹，输出为表格'],
    },
    convert: {
      about: '把棋盘、局面或录像转换成另一种格式',
      captions: ['格式由扩展名决定', '把录像的棋盘转成分享码'],
    },
    stats: { about: '按棋盘和模式显示纪录', captions: ['以表格显示', '供脚本使用'] },
    history: {
      about: '列出已结束的对局，或导入、导出它们',
      captions: ['对局列表，其中的编号可用于 review 和 replay', '把所有对局存成一个文件，用于网页版或备份'],
    },
    web: { about: '在本机提供网页版游戏', captions: ['启动并打开浏览器', '使用指定端口，不打开浏览器'] },
  },
  flags: {
    help: '显示帮助',
    version: '显示版本',
    lang: 'en、zh-Hans 或 zh-Hant（默认先看设置，再看系统语言）',
    json: '每行输出一个 JSON 对象',
    csv: '输出 CSV，供电子表格使用',
    level: 'beginner（初级 9×9/10，默认）、intermediate（中级 16×16/40）或 expert（高级 30×16/99）',
    width: '列数，1 到 1000',
    height: '行数，1 到 1000',
    mines: '雷数，从 0 到格子数减一',
    density: '雷占格子的比例：1/6（默认）、0.2 或 20%',
    mode: 'no-guess（默认，只靠推理就能赢）、opening（首击是 0）、safe（首击不是雷）或 raw（首击可能是雷）',
    logic: '无猜棋盘最多需要的推理：single（单个数字）、pair（两个数字）或 any（不限，默认）',
    seed: '种子、选项和首击相同，棋盘就相同',
    daily: '该级别当天（UTC）的无猜棋盘',
    board: '玩文件、分享码或链接中的布局',
    plain: '逐行输入坐标来玩',
    announce: '供读屏软件使用：用句子代替棋盘',
    questionMarks: '取消旗子时先变成问号',
    theme: 'classic（经典）、dark（深色）、light（浅色）或 colour-blind（色盲友好）',
    count: '棋盘个数（默认 1）',
    start: '首击位置，写作 行,列（默认在中央）',
    format: 'text（默认）、json 或 code',
    jobs: '使用的线程数；结果与线程数无关',
    total: '总雷数，局面中没有给出时使用',
    effort: '猜雷时思考的深度：fast、normal（默认）或 deep',
    games: '对局数（默认 1000）',
    firstGame: '第一局的编号（默认 1），用于把一次模拟分给多台电脑',
    simulateMode: 'safe（默认）、opening、raw 或 no-guess',
    simulateStart: '首击位置，写作 行,列（safe 和 raw 默认 1,1，其余默认 4,4）',
    to: '要写出的格式，扩展名看不出时使用：demine、evf、rawvf、mbf、abf、mine、tatham、text、json 或 code',
    encoding: '旧文件中玩家名字的编码，如 gbk 或 big5（默认自动判断）',
    force: '文件已存在时覆盖它',
    last: '只列出最近的 N 局',
    export: '把所有对局写入一个文件',
    import: '加入导出文件中的对局，跳过已有的',
    port: '127.0.0.1 上的端口',
    noOpen: '不打开浏览器',
  },
  complaints: {
    unknownOption: (option, similar, helpCall) =>
      `没有 ${excerpt(option)} 这个选项；${similar ? `是想用 ${similar} 吗？` : `用“${helpCall}”可查看所有选项。`}`,
    missingValue: (option, helpCall) => `${option} 需要一个值；请看“${helpCall}”。`,
    missingOperand: (operand, helpCall) => `缺少参数 <${operand}>；请看“${helpCall}”。`,
    extraOperands: (helpCall) => `参数太多；请看“${helpCall}”。`,
    unknownCommand: (word, commands) =>
      `没有“${excerpt(word)}”这个命令；可用的命令有 ${commands.join('、')}。`,
  },
  crashed: (cause) =>
    `Demine 自身出了故障（${cause}）；设置 DEMINE_DEBUG=1 再运行一次，可得到用于报告的详情。`,
};
