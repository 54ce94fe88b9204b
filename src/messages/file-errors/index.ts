import type { FileErrors } from '../../core/file-errors.ts';
import type { ErrorWording } from '../errors/wording.ts';
import type { Catalog } from '../language.ts';

export const fileErrorText: Catalog<ErrorWording<FileErrors>> = {
  en: { 'unknown-format': () => 'This is no board, position or replay that Demine knows.' },
  'zh-Hans': { 'unknown-format': () => '这不是 Demine 认识的棋盘、局面或录像。' },
  'zh-Hant': { 'unknown-format': () => '這不是 Demine 認得的棋盤、局面或重播。' },
};
