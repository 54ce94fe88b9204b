import type { Earned } from '../../analysis/statistics.ts';
import { DemineError } from '../../core/errors.ts';
import type { BadFile, ImportReport, Notice } from '../../core/notice.ts';
import { describeError } from '../errors/index.ts';
import { boardLabel, excerpt, secondsLabel } from '../figures.ts';
import { gameText } from '../game/index.ts';
import { dateLabel } from '../history/index.ts';
import type { Catalog, Language } from '../language.ts';
import { en, type StorageText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const storageText: Catalog<StorageText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

const shown = (path: string): string => excerpt(path, 200);
const nameOf = (path: string): string => shown(path.replace(/^.*[/\\]/s, ''));

export function describeNotice(notice: Notice, language: Language): string {
  const text = storageText[language];
  switch (notice.code) {
    case 'not-saving':
      return text.notSaving(describeError(new DemineError('cannot-write', notice), language));
    case 'saving-again':
      return notice.withoutSettings ? text.savingGamesAgain : text.savingAgain;
    case 'settings-not-saved':
      return text.settingsNotSaved(describeError(new DemineError('cannot-write', notice), language));
    case 'unreadable':
      return describeError(new DemineError('cannot-read', notice), language);
    case 'damaged':
      return sentences(language, [
        notice.keptAs
          ? text.setAside(shown(notice.path), nameOf(notice.keptAs))
          : text.damaged(shown(notice.path)),
        notice.line !== undefined && text.badJson(notice.line),
      ]);
    case 'journal-cut':
      return sentences(language, [
        text.journalCut(shown(notice.path), notice.line),
        notice.keptAs !== undefined && text.keptAs(nameOf(notice.keptAs)),
      ]);
    case 'practice-skipped':
      return text.practiceSkipped(shown(notice.path), notice.count, notice.line);
    case 'unknown-setting':
      return text.unknownSetting(shown(notice.path), excerpt(notice.field), notice.known.join(', '));
    case 'newer':
      return text.newer(shown(notice.path));
    case 'oldest-filed': {
      const { most, game } = notice;
      const word = game.started ? text.oldestFiled : text.oldestDropped;
      return word(most, boardLabel(game), dateLabel(game.savedAt));
    }
    case 'bad-setting':
      return text.badSetting(shown(notice.path), excerpt(notice.field), excerpt(notice.value, 60));
  }
}

/** The records that a win set, or why it set none. Empty if there is nothing to tell. */
export function describeEarned(earned: Earned | undefined, language: Language): string {
  const text = storageText[language];
  if (!earned) return '';
  if (earned.unranked) return text.unranked[earned.unranked];
  const { bestTime, bestRate, previousBestMs, streak } = earned;
  return sentences(language, [
    bestTime && (previousBestMs === null ? text.firstBest : text.bestTime(secondsLabel(previousBestMs))),
    bestRate && previousBestMs !== null && text.bestRate,
    streak > 1 && text.streak(streak),
  ]);
}

export function describeImport(report: ImportReport, language: Language): string {
  const text = storageText[language];
  const { added, present, updated, newer, badLines, missing, badFiles, damagedHistories, stoppedEarly } =
    report;
  return sentences(language, [
    text.imported(added, present),
    updated > 0 && text.updated(updated),
    newer > 0 && text.newerGames(newer),
    badLines.length > 0 && text.badLines(badLines.length, badLines[0]),
    missing > 0 && text.missing(missing),
    damagedHistories.length > 0 && text.damagedHistories(shown(damagedHistories.map(nameOf).join(', '))),
    stoppedEarly !== undefined && text.stoppedEarly(stoppedEarly.length, nameOf(stoppedEarly[0])),
    badFiles.length > 0 && text.badFiles(badFiles.length),
  ]);
}

export function describeBadFile({ file, error }: BadFile, language: Language): string {
  const isNamed = error.code === 'cannot-read' || file === '-' || file === '';
  return (isNamed ? '' : `${shown(file)}: `) + describeError(error, language);
}

function sentences(language: Language, parts: readonly (string | false)[]): string {
  return parts.filter(Boolean).join(gameText[language].space);
}
