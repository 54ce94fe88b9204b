import type { Loss } from '../../analysis/loss.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { cellLabelOf, percentLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const LOSS: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** One line on why a game was lost. */
export function describeLoss(loss: Loss, size: Size, language: Language): string {
  const text = LOSS[language];
  const label = (cell: Cell): string => cellLabelOf(size, cell);
  const { verdict, fiftyFifty, safeCell, wrongFlags } = loss;
  const cell = label(loss.move.cell);
  const risk = percentLabel(loss.risk ?? 0);
  if (wrongFlags.length > 0) {
    const wasForced = verdict === 'forced-guess';
    return text.wrongFlags(cell, wrongFlags.map(label), wasForced ? risk : undefined);
  }
  if (fiftyFifty) return text.fiftyFifty(cell, label(fiftyFifty[1]));
  const safe = safeCell === undefined ? undefined : label(safeCell);
  if (verdict === 'blunder') return text.blunder(cell, safe);
  if (verdict === 'needless-guess')
    return text.needless(cell, risk, safe) + (loss.scatter ? text.scatter : '');
  if (verdict === 'forced-guess') return (loss.sealed ? text.sealed : text.forced)(cell, risk);
  return verdict === 'first' ? text.first(cell, risk) : text.unknown(cell);
}
