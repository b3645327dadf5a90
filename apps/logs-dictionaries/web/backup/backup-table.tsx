import { formatInstant, formatMinute, formatSize } from '@qmc/contract';
import type { OutputOf, Tone } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { askToDelete, DataTable, Muted, RowActions, Toned, useWrite } from '@qmc/ui';
import type { Column, Paging } from '@qmc/ui';
import type { ReactNode } from 'react';
import {
  BACKUP_ORIGINS,
  BACKUP_STATES,
  deleteBackup,
  downloadBackup,
  MAKE_BACKUPS,
  MANAGE_BACKUPS,
  verifyBackup,
} from '../../contract';
import type { Backup, listBackups } from '../../contract';

const ORIGINS: Partial<Record<string, string>> = BACKUP_ORIGINS;
const STATES: Partial<Record<string, string>> = BACKUP_STATES;
const TONES: Partial<Record<string, Tone>> = {
  making: 'processing',
  verifying: 'processing',
  ready: 'success',
  failed: 'error',
  damaged: 'error',
};
const NONE = <Muted>—</Muted>;

const timeOf = ({ takenAt, createdAt }: Backup): string => formatInstant(takenAt ?? createdAt);

function contentOf({ rows, files }: Backup): ReactNode {
  if (rows === null) return NONE;
  const count = (number: number): string => number.toLocaleString('zh-CN');
  return `${count(rows)} 行，${files === null ? '不含文件' : `${count(files)} 个文件`}`;
}

const COLUMNS: Column<Backup>[] = [
  { title: '数据时间', width: 170, cell: (row) => <span title={row.name}>{timeOf(row)}</span> },
  {
    title: '来源',
    width: 150,
    ellipsis: true,
    cell: ({ origin, createdByName }) => (
      <>
        {ORIGINS[origin] ?? '其他'} <Muted>{createdByName}</Muted>
      </>
    ),
  },
  { title: '内容', width: 200, cell: contentOf },
  {
    title: '大小',
    width: 90,
    align: 'end',
    cell: ({ bytes }) => (bytes === null ? NONE : formatSize(bytes)),
  },
  {
    title: '状态',
    cell: ({ state, problem, verifiedAt }) => (
      <>
        <Toned tone={state === 'ready' && problem ? 'warning' : (TONES[state] ?? 'default')}>
          {STATES[state] ?? '其他'}
        </Toned>{' '}
        {state !== 'verifying' && (
          <Muted>{problem ?? (verifiedAt && `${formatMinute(verifiedAt)} 校验通过`)}</Muted>
        )}
      </>
    ),
  },
];

/** By the browser itself, as a backup may not fit in memory. */
function download({ id, name }: Backup): void {
  Object.assign(document.createElement('a'), {
    href: downloadBackup.path.replace('{id}', id),
    download: name,
  }).click();
}

interface Props {
  query: Query<OutputOf<typeof listBackups>> & Paging;
  onRestore: (backup: Backup) => void;
}

export function BackupTable({ query, onRestore }: Props): ReactNode {
  const { can } = useSession();
  const { write } = useWrite();
  const remove = (backup: Backup): void => {
    const ask = askToDelete(` ${timeOf(backup)} 的备份`, '删除后不能找回。');
    write(deleteBackup, { id: backup.id }, { ask, done: '已删除' });
  };
  const actions: Column<Backup> = {
    title: '操作',
    width: 180,
    fixed: 'end',
    cell: (row) => {
      const ready = row.state === 'ready';
      const checkable = ready || row.state === 'damaged';
      return (
        <RowActions
          of={timeOf(row)}
          actions={[
            ready && query.data?.mayDownload === true && { label: '下载', run: () => download(row) },
            checkable &&
              can(MAKE_BACKUPS) && { label: '校验', run: () => write(verifyBackup, { id: row.id }) },
            ready && { label: '恢复', run: () => onRestore(row) },
            (checkable || row.state === 'failed') &&
              can(MANAGE_BACKUPS) && { label: '删除', danger: true, run: () => remove(row) },
          ]}
        />
      );
    },
  };
  const empty = `还没有备份${can(MAKE_BACKUPS) ? '，点“立即备份”做第一份' : ''}`;
  return <DataTable query={query} what="备份" empty={empty} columns={[...COLUMNS, actions]} />;
}
