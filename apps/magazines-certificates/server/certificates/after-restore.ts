import { loadSchemes } from '../../services';
import { addDays, formatMinute, plainSerial, today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { endHold, heldSince, holdUntilReconciled, lockGuard, restoreGap } from '@qmc/records/server';
import { Refusal, scopeOf } from '@qmc/server-kit';
import type { Context, Restore, RestoreWarning, TileSource, WriteContext } from '@qmc/server-kit';
import {
  certificate,
  CERTIFICATES_PAGE,
  ISSUE_CERTIFICATES,
  levelsOf,
  numberIn,
  seriesOf,
} from '../../contract';
import type { CertificateHold, reconcileCertificates, Series } from '../../contract';
import { redoRenewals } from './lost-renewals';
import { lastSerial, setCounter } from './numbers';

/** Even a store without a certificate may have issued its first since the backup. */
export async function afterRestore(
  context: WriteContext,
  { takenAt, isPlanned }: Restore,
): Promise<RestoreWarning[]> {
  if (isPlanned) return [];
  await holdUntilReconciled(context, certificate.name, takenAt);
  return [
    {
      en: `Issuing certificates is held until a clerk has given the last numbers really issued, on ${CERTIFICATES_PAGE}.`,
      zh: '此后发出的证书和状态变更不在系统中。发证已暂停，请在“证书查询”中核对。',
      permission: ISSUE_CERTIFICATES,
      address: CERTIFICATES_PAGE,
    },
  ];
}

/** Those in which a number may have been given out since, by their first number. */
async function openSeries(
  context: Context,
  since: string,
): Promise<Map<string, Series & { schemeName: string }>> {
  const days: string[] = [];
  // A day of each month, from the one before: a certificate may be dated back.
  for (let day = addDays(today(new Date(since)), -28); day < today(); day = addDays(day, 28)) days.push(day);
  const found = new Map<string, Series & { schemeName: string }>();
  for (const each of (await loadSchemes(context)).values())
    for (const issuedOn of [today(), ...days.toReversed()])
      for (const level of levelsOf(each)) {
        const series = seriesOf(each.numberPattern, { issuedOn, level });
        found.set(numberIn(series, 1), { ...series, schemeName: each.name });
      }
  return found;
}

export async function readHold(context: Context): Promise<CertificateHold | null> {
  const since = await heldSince(context, certificate.name);
  if (!since) return null;
  const series: CertificateHold['series'] = [];
  for (const [first, each] of await openSeries(context, since)) {
    const serial = await lastSerial(context, each);
    series.push({ first, schemeName: each.schemeName, last: serial > 0 ? numberIn(each, serial) : null });
  }
  return { since, series };
}

function serialOf(series: Series, typed: string): number {
  const number = plainSerial(typed);
  const serial = Number(number.slice(series.prefix.length, number.length - series.suffix.length));
  if (Number.isSafeInteger(serial) && serial > 0 && numberIn(series, serial) === number) return serial;
  throw new Refusal(422, `“${typed}”不是这一系列的编号，应形如 ${numberIn(series, 1)}`);
}

export async function reconcile(
  context: WriteContext,
  { series }: InputOf<typeof reconcileCertificates>,
): Promise<void> {
  if (!scopeOf(context.actor, ISSUE_CERTIFICATES).all)
    throw new Refusal(403, '这次核对关系到所有单位的证书，需要“全部数据”的数据范围');
  await lockGuard(context, certificate);
  const gap = await restoreGap(context);
  const numbers = series.map(({ last }) => last).join('、') || '没有';
  if (!gap) throw new Refusal(409, '没有需要核对的恢复');
  // If a colleague was first, what this one knows still counts.
  await endHold(context, certificate.name, `恢复后核对证书，最后发出的编号：${numbers}`);
  const open = await openSeries(context, gap.from);
  for (const { first, last } of series) {
    const each = open.get(first);
    if (!each) throw new Refusal(409, `没有从 ${first} 开始的编号，方案可能刚被修改，请重新打开核对`);
    const [serial, known] = [serialOf(each, last), await lastSerial(context, each)];
    if (serial < known)
      throw new Refusal(422, `系统中已经有 ${numberIn(each, known)}，最后一个编号不会是“${last}”，请再核对`);
    await setCounter(context, each, serial);
  }
  await redoRenewals(context, gap);
}

export const holdAlert: TileSource = {
  permission: ISSUE_CERTIFICATES,
  async tiles(context) {
    const since = await heldSince(context, certificate.name);
    const label = since && `系统从 ${formatMinute(since)} 的备份恢复过，核对证书之后才能发证。`;
    return label ? [{ kind: 'alert', label, count: 1, address: CERTIFICATES_PAGE }] : [];
  },
};
