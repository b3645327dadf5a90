import { LAYOUT_PARAMETER, permissionOf } from '@qmc/records/contract';
import { ListFrame, useListScreen, useShownFiles } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Muted, onDemand, useParameter } from '@qmc/ui';
import { Button, Segmented } from 'antd';
import type { ReactNode } from 'react';
import { magazine, magazineApi } from '../../contract';
import type { Journal } from '../../contract';
import { Shelf } from './shelf';
import { useIssueActions } from './use-issue-actions';
import { useReading } from './use-reading';

const IssueOverview = onDemand(() => import('./issue-overview'), 'IssueOverview');

const ReaderDialog = onDemand(() => import('./reader-dialog'), 'ReaderDialog');

const LAYOUTS = [
  { value: 'shelf', label: '书架' },
  { value: 'list', label: '列表' },
];

export function JournalPage({ journal }: { journal: Journal }): ReactNode {
  const mayAdd = useSession().can(permissionOf(magazine, 'add'));
  const screen = useListScreen(magazineApi, { journal });
  const fileOf = useShownFiles(magazineApi, screen.list.data?.content);
  const [layout, setLayout] = useParameter(LAYOUT_PARAMETER);
  const reading = useReading();
  const actions = useIssueActions(journal, screen, reading.open);
  const isList = layout === 'list';

  return (
    <ListFrame
      screen={screen}
      searchHint="年份、期号或主题"
      filters={['status']}
      columns={['title', 'cumulative', 'issuedOn', 'theme', 'entryCount', 'status']}
      moreColumns={[
        {
          title: 'PDF',
          render: (issue) => (issue.fileName ? '已上传' : <Muted>未上传</Muted>),
        },
      ]}
      cards={
        isList
          ? undefined
          : (rowActions) => (
              <Shelf screen={screen} fileOf={fileOf} rowActions={rowActions} onRead={reading.open} />
            )
      }
      buttons={
        <>
          <Segmented
            aria-label="显示方式"
            options={LAYOUTS}
            value={isList ? 'list' : 'shelf'}
            onChange={(chosen) => {
              screen.clear();
              setLayout(chosen === 'list' ? chosen : undefined);
            }}
          />
          {mayAdd && <Button onClick={actions.add}>新增一期</Button>}
          {mayAdd && (
            <Button type="primary" onClick={actions.addYear}>
              创建全年期号
            </Button>
          )}
        </>
      }
      firstStep={mayAdd && '点击右上角的“创建全年期号”，再为每一期上传 PDF'}
      mainAction={(issue) => actions.of(issue)[0] ?? false}
      moreActions={(issues) => {
        const [only] = issues;
        // One ticked row is a batch too, and gets only the declared actions.
        return only && issues !== screen.selection.records
          ? actions.of(only).slice(1)
          : actions.declared(issues);
      }}
      detail={{
        groups: [],
        related: [],
        actionsOf: actions.of,
        overview: (issue) => <IssueOverview issue={issue} onRead={reading.open} />,
      }}
    >
      {actions.element}
      {reading.id && <ReaderDialog key={reading.id} reading={reading} onClose={reading.close} />}
    </ListFrame>
  );
}
