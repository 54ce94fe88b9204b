import type { en } from './en.ts';

export const zhHans: typeof en = {
  headings: {
    name: '名称',
    synopsis: '概要',
    description: '描述',
    commands: '命令',
    exit: '退出状态',
    environment: '环境变量',
  },
  summary: '不用猜的扫雷',
  exits: {
    done: '完成；游戏胜、负或中途退出也一样',
    failure: '文件有问题，或运行失败',
    usage: '命令行有误，或无法满足所选模式',
    interrupted: '被中断',
  },
  variables: {
    DEMINE_HOME: '把所有设置和对局都存在这个文件夹里',
    NO_COLOR: '关闭颜色',
    DEMINE_DEBUG: 'Demine 自身出故障时附上调用栈',
  },
};
