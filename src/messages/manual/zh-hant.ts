import type { en } from './en.ts';

export const zhHant: typeof en = {
  headings: {
    name: '名稱',
    synopsis: '概要',
    description: '說明',
    commands: '指令',
    exit: '結束狀態',
    environment: '環境變數',
  },
  summary: '不用猜的踩地雷',
  exits: {
    done: '完成；遊戲勝、負或中途離開也一樣',
    failure: '檔案有問題，或執行失敗',
    usage: '命令列有誤，或無法滿足所選模式',
    interrupted: '被中斷',
  },
  variables: {
    DEMINE_HOME: '把所有設定和對局都存在這個資料夾裡',
    NO_COLOR: '關閉顏色',
    DEMINE_DEBUG: 'Demine 本身故障時附上呼叫堆疊',
  },
};
