import type { Catalog } from '../language.ts';

const en = {
  serving: 'Demine is at that address until you press Ctrl-C.',
  noBrowser: 'No browser could be opened; open the address yourself.',
};

export const serverText: Catalog<typeof en> = {
  en,
  'zh-Hans': {
    serving: 'Demine 已在上面的地址运行，按 Ctrl-C 结束。',
    noBrowser: '无法打开浏览器；请自己打开这个地址。',
  },
  'zh-Hant': {
    serving: 'Demine 已在上面的網址執行，按 Ctrl-C 結束。',
    noBrowser: '無法開啟瀏覽器；請自行開啟這個網址。',
  },
};
