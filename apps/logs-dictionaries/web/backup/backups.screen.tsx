import { formatInstant, formatSize } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useAction, useCall, useQuery, useSession } from '@qmc/shared/host';
import { Fact, LoadFailed, Muted, OnDemand, Panel, usePageNumber } from '@qmc/ui';
import { Button, Flex, Pagination } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { addBackup, describeSchedule, listBackups, MAKE_BACKUPS, MANAGE_BACKUPS } from '../../contract';
import type { Backup, SecondPlace } from '../../contract';
import { BackupAlerts } from './backup-alerts';
import type * as Dialogs from './backup-dialogs';
import { BackupTable } from './backup-table';

const PAGE_SIZE = 20;

const loadDialogs = (): Promise<typeof Dialogs> =>
  import(/* webpackChunkName: 'backup-dialogs' */ './backup-dialogs');

const toMinute = (instant: string): string => formatInstant(instant).slice(0, 16);

function placeText(place: SecondPlace | null): string {
  if (!place) return '未设置';
  if (place.isCopying) return '正在写入';
  return place.latestAt ? toMinute(place.latestAt) : '还没有';
}

function Facts({ list }: { list: OutputOf<typeof listBackups> }): ReactNode {
  return (
    <Flex wrap gap="8px 24px">
      <Fact label="本机最近一次">{list.latestAt ? toMinute(list.latestAt) : '还没有'}</Fact>
      <Fact label="定时备份">{describeSchedule(list.schedule)}</Fact>
      {list.nextAt && <Fact label="下一次">{toMinute(list.nextAt)}</Fact>}
      <Fact label="异地备份">{placeText(list.secondPlace)}</Fact>
      <Fact label="占用空间">{formatSize(list.totalBytes)}</Fact>
    </Flex>
  );
}

export default function Backups(): ReactNode {
  const { can } = useSession();
  const call = useCall();
  const [page, setPage] = usePageNumber();
  const { data, error, loading, refetch } = useQuery(listBackups, { page: page - 1, size: PAGE_SIZE });
  const [dialog, setDialog] = useState<'schedule' | 'place' | 'upload' | Backup>();
  const close = (): void => setDialog(undefined);
  const begin = useAction(async () => {
    await call(addBackup, {});
    setPage(1);
  });
  const where = data?.secondPlace?.folder ?? data?.secondPlace?.bucket?.bucket;
  const making = data?.content.some(({ state }) => state === 'making');

  return (
    <Panel>
      <Flex wrap gap={12} align="center" justify="space-between" style={{ marginBottom: 12, minHeight: 50 }}>
        <div>{data && <Facts list={data} />}</div>
        <Flex wrap gap={8}>
          {can(MANAGE_BACKUPS) && (
            <>
              <Button disabled={!data} onClick={() => setDialog('schedule')}>
                定时设置
              </Button>
              {data?.mayDownload && <Button onClick={() => setDialog('place')}>异地备份</Button>}
              <Button onClick={() => setDialog('upload')}>上传备份</Button>
            </>
          )}
          {can(MAKE_BACKUPS) && (
            <Button type="primary" disabled={making} onClick={begin}>
              立即备份
            </Button>
          )}
        </Flex>
      </Flex>
      {error && <LoadFailed what="备份" cause={error.msg} onRetry={refetch} />}
      {data && <BackupAlerts list={data} />}
      <BackupTable list={data} loading={loading && !data} onRestore={setDialog} />
      <Flex wrap gap={8} align="center" justify="space-between" style={{ marginTop: 12 }}>
        <Muted>以上备份和数据存放在同一处，最多占用剩余空间的一半。{where && `异地备份在 ${where}。`}</Muted>
        <Pagination
          hideOnSinglePage={page === 1}
          showSizeChanger={false}
          current={page}
          pageSize={PAGE_SIZE}
          total={data?.totalElements}
          onChange={setPage}
        />
      </Flex>
      {dialog && (
        <OnDemand load={loadDialogs} onFailed={close}>
          {({ RestoreHelp, ScheduleDialog, SecondPlaceDialog, UploadBackupDialog }) => {
            if (dialog === 'upload') return <UploadBackupDialog onClose={close} />;
            if (dialog === 'place')
              return data && <SecondPlaceDialog place={data.secondPlace} onClose={close} />;
            if (dialog === 'schedule')
              return data && <ScheduleDialog schedule={data.schedule} onClose={close} />;
            return <RestoreHelp backup={dialog} onClose={close} />;
          }}
        </OnDemand>
      )}
    </Panel>
  );
}
