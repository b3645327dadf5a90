import { addDays, today } from '@qmc/contract';

/**
 * The last day of a period of so many months that starts on `first`: the day before the same date, or the end of a
 * month that lacks that date. So three years from 29 February end on 28 February.
 */
export function lastDayOf(first: string, months: number): string {
  const [year = 0, month = 0, day = 0] = first.split('-').map(Number);
  const length = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(day - 1, length))).toISOString().slice(0, 10);
}

/** Months of a term, counted from 1, both included. */
export type MonthRange = readonly [first: number, last: number];

/** Reads `9-12、21-24` as people type it. Undefined unless the ranges ascend without overlap. */
export function readWindows(text: string | null): MonthRange[] | undefined {
  const ranges: MonthRange[] = [];
  for (const part of (text ?? '').normalize('NFKC').split(/[、,;]/)) {
    if (part.trim() === '') continue;
    const match = /^第?(\d{1,3})(?:[\p{Pd}~至到−]+第?(\d{1,3}))?(?:个?月)?$/u.exec(
      part.replace(/(?<!\d)\s+|\s+(?![\d\s])/g, ''),
    );
    if (!match) return undefined;
    const [first, last] = [Number(match[1]), Number(match[2] ?? match[1])];
    if (first <= (ranges.at(-1)?.[1] ?? 0) || last < first) return undefined;
    ranges.push([first, last]);
  }
  return ranges;
}

export interface AuditWindow {
  opensOn: string;
  dueOn: string;
}

interface Term {
  termFrom: string | null;
  expiresOn: string;
  auditWindows: string | null;
}

/** The surveillance audits that fall due while a certificate runs. */
export function windowsOf({ termFrom, expiresOn, auditWindows }: Term): AuditWindow[] {
  if (!termFrom) return [];
  return (readWindows(auditWindows) ?? [])
    .map(([first, last]) => ({
      opensOn: addDays(lastDayOf(termFrom, first - 1), 1),
      dueOn: lastDayOf(termFrom, last),
    }))
    .filter(({ dueOn }) => dueOn <= expiresOn);
}

/** The window that a passed audit counts for: the latest that had opened by its day. Earlier ones were missed. */
export function windowOfAudit(term: Term, auditedOn: string): AuditWindow | undefined {
  return windowsOf(term).findLast(({ opensOn }) => opensOn <= auditedOn);
}

/** A missed window cannot be made up for once a later one has had its audit. */
export function nextWindow(term: Term, lastAuditOn: string | null): AuditWindow | undefined {
  return windowsOf(term).find(({ opensOn }) => lastAuditOn === null || opensOn > lastAuditOn);
}

/** How long after its expiry a certificate is still renewed rather than issued anew. */
export const RUN_ON_MONTHS = 6;

export function isRenewable({ status, expiresOn }: { status: string; expiresOn: string }): boolean {
  return status === 'expired' && today() <= lastDayOf(addDays(expiresOn, 1), RUN_ON_MONTHS);
}
