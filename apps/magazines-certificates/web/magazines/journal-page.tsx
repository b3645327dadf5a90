import { LAYOUT_PARAMETER, permissionOf } from '@qmc/records/contract';
import { ListFrame, useListScreen, useShownFiles } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Muted, onDemand, optionsOf, useParameter } from '@qmc/ui';
import { Button, Segmented } from 'antd';
import type { ReactNode } from 'react';
import { magazine, magazineApi } from '../../contract';
import type { Journal } from '../../contract';
import { Shelf } from './shelf';
import { useIssueActions } from './use-issue-actions';
import { useReading } from './use-reading';

const IssueOverview = onDemand(() => import('./issue-overview'), 'IssueOverview');

const ReaderDialog = onDemand(() => import('./reader-dialog'), 'ReaderDialog');

const LAYOUTS = optionsOf({ shelf: '书架', list: '列表' });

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
        </>
      }
      adding={mayAdd && { label: '创建全年期号', run: actions.addYear, advice: '，再为每一期上传 PDF' }}
      mainAction={(issue) => actions.of(issue)[0]}
      moreActions={(issues) => {
        const [only] = issues;
        // One ticked row is a batch too, and gets only the declared actions.
        return only && issues !== screen.selection.records
          ? actions.of(only).slice(1)
          : actions.declared(issues);
      }}
      detail={{
        actionsOf: actions.of,
        overview: (issue) => <IssueOverview issue={issue} onRead={reading.open} />,
      }}
    >
      {actions.element}
      {reading.id && <ReaderDialog key={reading.id} reading={reading} onClose={reading.close} />}
    </ListFrame>
  );
}
