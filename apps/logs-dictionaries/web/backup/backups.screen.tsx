import { formatMinute, formatSize } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { Fact, Muted, onDemand, Panel, useDialog, usePage, useWrite } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { addBackup, describeSchedule, listBackups, MAKE_BACKUPS, MANAGE_BACKUPS } from '../../contract';
import type { SecondPlace } from '../../contract';
import { BackupAlerts } from './backup-alerts';
import { BackupTable } from './backup-table';

const PAGE_SIZE = 20;

const RestoreHelp = onDemand(
  () => import(/* webpackChunkName: 'backup-dialogs' */ './restore-help'),
  'RestoreHelp',
);
const ScheduleDialog = onDemand(
  () => import(/* webpackChunkName: 'backup-dialogs' */ './schedule-dialog'),
  'ScheduleDialog',
);
const SecondPlaceDialog = onDemand(
  () => import(/* webpackChunkName: 'backup-dialogs' */ './second-place-dialog'),
  'SecondPlaceDialog',
);
const UploadBackupDialog = onDemand(
  () => import(/* webpackChunkName: 'backup-dialogs' */ './upload-backup-dialog'),
  'UploadBackupDialog',
);

function placeText(place: SecondPlace | null): string {
  if (!place) return '未设置';
  if (place.isCopying) return '正在写入';
  return place.latestAt ? formatMinute(place.latestAt) : '还没有';
}

function Facts({ list }: { list: OutputOf<typeof listBackups> }): ReactNode {
  return (
    <Flex wrap gap="8px 24px">
      <Fact label="本机最近一次">{list.latestAt ? formatMinute(list.latestAt) : '还没有'}</Fact>
      <Fact label="定时备份">{describeSchedule(list.schedule)}</Fact>
      {list.nextAt && <Fact label="下一次">{formatMinute(list.nextAt)}</Fact>}
      <Fact label="异地备份">{placeText(list.secondPlace)}</Fact>
      <Fact label="占用空间">{formatSize(list.totalBytes)}</Fact>
    </Flex>
  );
}

export default function Backups(): ReactNode {
  const { can } = useSession();
  const { write } = useWrite();
  const query = usePage(listBackups, { size: PAGE_SIZE });
  const { data } = query;
  const [schedule, place] = [useDialog(ScheduleDialog), useDialog(SecondPlaceDialog)];
  const [upload, restore] = [useDialog(UploadBackupDialog), useDialog(RestoreHelp)];
  const begin = (): void => write(addBackup, {}, { done: () => query.setPage(0) });
  const where = data?.secondPlace?.folder ?? data?.secondPlace?.bucket?.bucket;
  const making = data?.content.some(({ state }) => state === 'making');

  return (
    <Panel>
      <Flex wrap gap={12} align="center" justify="space-between" style={{ marginBottom: 12, minHeight: 50 }}>
        <div>{data && <Facts list={data} />}</div>
        <Flex wrap gap={8}>
          {can(MANAGE_BACKUPS) && (
            <>
              <Button disabled={!data} onClick={() => data && schedule.open(data)}>
                定时设置
              </Button>
              {data?.mayDownload && (
                <Button onClick={() => place.open({ place: data.secondPlace })}>异地备份</Button>
              )}
              <Button onClick={() => upload.open({})}>上传备份</Button>
            </>
          )}
          {can(MAKE_BACKUPS) && (
            <Button type="primary" disabled={making} onClick={begin}>
              立即备份
            </Button>
          )}
        </Flex>
      </Flex>

      {data && <BackupAlerts list={data} />}
      <BackupTable query={query} onRestore={(backup) => restore.open({ backup })} />

      <Muted>以上备份和数据存放在同一处，最多占用剩余空间的一半。{where && `异地备份在 ${where}。`}</Muted>

      {schedule.element ?? place.element ?? upload.element ?? restore.element}
    </Panel>
  );
}
