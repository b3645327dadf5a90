import { closeGap, restoreGap } from '@qmc/records/server';
import { announce, audit, Refusal, route, writeRoute } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import * as api from '../../contract';
import { BACKUP } from '../../contract';
import { lackOfBackups } from './alerts';
import { forgetBackup, latestBackupTime, pageOfBackups, present } from './catalogue';
import { backupUnderWay, beginBackup, beginCheck } from './jobs';
import { readPlan, setSchedule } from './schedule';
import { readPlace } from './second-place';
import { changeSecondPlace } from './set-second-place';
import { getBackup } from './table';
import type { BackupRow } from './table';
import { receiveBackup, sendBackup } from './transfer';

async function add(context: WriteContext): Promise<BackupRow> {
  await context.lock(BACKUP);
  const underWay = await backupUnderWay(context);
  if (underWay) return underWay;
  const row = await beginBackup(context, 'manual');
  await audit(context, { action: 'add', resource: BACKUP, recordId: row.id, summary: '开始一次备份' });
  return row;
}

async function verify(context: WriteContext, id: string): Promise<BackupRow> {
  await context.lock(BACKUP);
  const row = await getBackup(context, id);
  if (row.state === 'making' || row.state === 'failed') throw new Refusal(409, '这次备份还没有生成文件');
  if (row.state === 'verifying') return row;
  await beginCheck(context, id);
  await audit(context, {
    action: 'verify-backup',
    resource: BACKUP,
    recordId: id,
    summary: `校验备份 ${row.name}`,
  });
  return getBackup(context, id);
}

async function remove(context: WriteContext, id: string): Promise<void> {
  await context.lock(BACKUP);
  const row = await getBackup(context, id);
  if (row.state === 'making' || row.state === 'verifying')
    throw new Refusal(409, `${api.BACKUP_STATES[row.state]}，请等它结束后再删除`);
  await forgetBackup(context, row);
  await audit(context, { action: 'delete', resource: BACKUP, recordId: id, summary: `删除备份 ${row.name}` });
}

async function confirmMove(context: WriteContext): Promise<void> {
  if (!context.actor.administrator) throw new Refusal(403, '只有系统管理员可以确认计划内迁移');
  if ((await restoreGap(context))?.held.length) await closeGap(context);
  await announce(context, BACKUP);
}

export const backupRoutes = [
  route(api.listBackups, async (page, call) => ({
    ...(await pageOfBackups(call, page)),
    ...(await readPlan(call)),
    latestAt: await latestBackupTime(call),
    mayDownload: call.actor.administrator,
    secondPlace: await readPlace(call),
    alert: await lackOfBackups(call),
    heldSince: await restoreGap(call).then((gap) => (gap?.held.length ? gap.from : null)),
  })),
  route(api.addBackup, async (_input, call) => present(call, await call.write(add).finally(call.wakeJobs))),
  route(api.verifyBackup, async ({ id }, call) =>
    present(call, await call.write((context) => verify(context, id)).finally(call.wakeJobs)),
  ),
  writeRoute(api.deleteBackup, (context, { id }) => remove(context, id)),
  writeRoute(api.scheduleBackups, setSchedule),
  route(api.setSecondPlace, changeSecondPlace),
  writeRoute(api.confirmMove, confirmMove),
  route(api.uploadBackup, async (_input, call) => present(call, await receiveBackup(call)), {
    body: { maxBytes: api.MAX_BACKUP_UPLOAD, streamed: true },
  }),
  route(api.downloadBackup, ({ id }, call) => sendBackup(call, id), {
    produces: 'application/x-tar',
    cookieAlone: true,
  }),
];
