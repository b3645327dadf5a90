import { formatMinute, formatSize } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { DataTable, LinkButton, Muted, RowActions } from '@qmc/ui';
import type { Column, RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { USER_CENTER_PAGE } from '../../contract/pages';
import { RECENT_USE_MINUTES, RELEASE_PERMISSIONS } from '../../contract/releases';
import type { ReleaseSummary } from '../../contract/releases';
import { PageLink } from '../navigation/page-link';
import { FailedUsers } from './failures-dialog';
import { noted } from './noted';
import type { RemoteProps, Task } from './task';
import { Findings } from './verdict';
import { authorOf, standingOf } from './wording';

const PAGE_SIZE = 6;
const SHORT_NOTES = 36;

function Notes({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const start = Array.from(text.replace(/\s+/g, ' ')).slice(0, SHORT_NOTES).join('');
  if (start === text) return text;
  return (
    <>
      <span className="deploy-text">{whole ? text : `${start}…`}</span>{' '}
      <LinkButton aria-expanded={whole} onClick={() => setWhole(!whole)}>
        {whole ? '收起' : '展开'}
      </LinkButton>
    </>
  );
}

/** Those in use come first, however many were uploaded since. */
function rankOf({ live, canary, lastGood }: ReleaseSummary): number {
  return [live, canary, lastGood, true].indexOf(true);
}

export function ReleaseTable({ remote, onTask }: RemoteProps): ReactNode {
  const { can } = useSession();
  const promotes = can(RELEASE_PERMISSIONS.promote.code);
  const previews = can(RELEASE_PERMISSIONS.preview.code);

  function actionsOf({ version, live, canary, pruned, wasLive, rolledBack }: ReleaseSummary): ReactNode {
    if (live || pruned) return null;
    const action = (label: string, kind: Task['kind']): RowAction => ({
      label,
      run: () => onTask({ kind, remote, version }),
    });
    return (
      <RowActions
        of={version}
        actions={[
          previews && action('预览', 'preview'),
          promotes && remote.live !== null && !canary && action('灰度', 'canary'),
          promotes && action('上线', 'promote'),
          promotes && wasLive && !rolledBack && action('回滚到此', 'rollback'),
        ]}
      />
    );
  }

  const columns: Column<ReleaseSummary>[] = [
    {
      title: '版本',
      width: 200,
      cell: (release) =>
        noted(release.live ? <strong>{release.version}</strong> : release.version, standingOf(release)),
    },
    {
      title: '说明',
      cell: ({ notes, problems, pruned }) => (
        <>
          {notes ? <Notes text={notes} /> : <Muted>没有说明</Muted>}
          {!pruned && (
            <div className="deploy-wrong">
              <Findings findings={problems} />
            </div>
          )}
        </>
      ),
    },
    {
      title: '上传',
      width: 140,
      cell: (release) => noted(authorOf(release), formatMinute(release.publishedAt)),
    },
    {
      title: '提交',
      width: 120,
      cell: ({ commit }) =>
        commit && (
          <span title={commit}>
            <code>{commit.slice(0, 7)}</code>
            {commit.endsWith('-dirty') && <small>含未提交的改动</small>}
          </span>
        ),
    },
    { title: '大小', width: 76, align: 'right', cell: ({ bytes }) => formatSize(bytes) },
    {
      title: '用户',
      width: 116,
      cell: (release) => (
        <>
          <div>{release.users} 人在用</div>
          <FailedUsers remote={remote} release={release} onTask={onTask} />
        </>
      ),
    },
    { title: '操作', width: 196, hidden: !promotes && !previews, cell: actionsOf },
  ];
  return (
    <div className="deploy-detail">
      <DataTable
        pageSize={PAGE_SIZE}
        rowKey="version"
        size="small"
        columns={columns}
        rows={[...remote.releases].sort((a, b) => rankOf(a) - rankOf(b))}
      />
      <div className="card-heading">
        <p>
          <Muted>“在用”指最近 {RECENT_USE_MINUTES} 分钟内运行过这个版本。</Muted>
        </p>
        {can(RELEASE_PERMISSIONS.publish.code) && (
          <PageLink to={`${USER_CENTER_PAGE.path}?tab=tokens&remote=${remote.remote}`}>发布令牌</PageLink>
        )}
      </div>
    </div>
  );
}
