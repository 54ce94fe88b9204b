import type { Catalog } from '../language.ts';

export const oldNodeText: Catalog<(version: string) => string> = {
  en: (version) =>
    `On Windows, Node ${version} does not pass the mouse on. Use the keys, update to Node 22.17 or 24.2, or run "demine web".`,
  'zh-Hans': (version) =>
    `在 Windows 上，Node ${version} 收不到鼠标操作。请用键盘玩，或把 Node 升级到 22.17 或 24.2，也可以运行“demine web”在浏览器里玩。`,
  'zh-Hant': (version) =>
    `在 Windows 上，Node ${version} 收不到滑鼠操作。請用鍵盤玩，或把 Node 升級到 22.17 或 24.2，也可以執行「demine web」在瀏覽器裡玩。`,
};
