import { today } from '@qmc/contract';
import { permissionOf, textOf, writeListAddress } from '@qmc/records/contract';
import type { SavedView } from '@qmc/records/contract';
import { ListFrame, related, useActions, useListScreen, useRecordDialog } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Muted, onDemand } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import {
  draftStandardNotice,
  groupStandard,
  groupStandardApi,
  hasOpenPublicity,
  standardCommentApi,
  takesComments,
} from '../../contract';
import type { GroupStandard } from '../../contract';
import { useNoticeDrafting } from '../use-notice-drafting';
import { PeriodState } from './period-state';

const StandardOverview = onDemand(() => import('./standard-overview'), 'StandardOverview');

const StandardDialog = onDemand(() => import('./standard-dialog'), 'StandardDialog');

const FORM = [
  { title: '项目', fields: ['name', 'projectNumber', 'kind', 'drafters', 'branchId', 'summary', 'remark'] },
  { title: '联系方式（公示时公开）', fields: ['contactName', 'contactPhone', 'contactEmail'] },
  { title: '标准', fields: ['standardNumber', 'effectiveOn', 'replaces'] },
];
const COMMENTS = related({
  title: '意见',
  api: standardCommentApi,
  by: 'standardId',
  columns: ['commenter', 'clause', 'content', 'handling', 'grounds'],
  editing: {
    api: standardCommentApi,
    form: [
      { fields: ['commenter', 'clause', 'receivedOn', 'content'] },
      { title: '处理', fields: ['handling', 'grounds'] },
    ],
    takesMore: (project) => takesComments(project as GroupStandard),
  },
});

function readyViews(): SavedView[] {
  const filters = { publicityStartsOn: { to: today() }, publicityEndsOn: { from: today() } };
  return [{ name: '公示中', search: writeListAddress({ filters }) }];
}

function publicityOf(project: GroupStandard): ReactNode {
  const { publicityStartsOn: startsOn, publicityEndsOn: endsOn } = project;
  if (!startsOn || !endsOn) return <Muted>—</Muted>;
  return (
    <span title={`${startsOn} 至 ${endsOn}`} style={{ whiteSpace: 'nowrap' }}>
      {textOf(project, 'publicityType')}&ensp;
      <PeriodState startsOn={startsOn} endsOn={endsOn} />
    </span>
  );
}

export default function GroupStandardList(): ReactNode {
  const mayAdd = useSession().can(permissionOf(groupStandard, 'add'));
  const screen = useListScreen(groupStandardApi);
  const actions = useActions(groupStandardApi, screen.clear, StandardDialog);
  const drafting = useNoticeDrafting(draftStandardNotice);
  const editor = useRecordDialog(groupStandardApi, FORM, screen.showAll);
  const edit = (project: GroupStandard): RowAction[] =>
    project.allowed.update ? [{ label: '编辑', run: () => editor.edit(project) }] : [];
  const actionsOf = (project: GroupStandard): RowAction[] => [
    ...actions
      .of([project])
      .map((each) =>
        each.verb === 'publicise' && hasOpenPublicity(project, today())
          ? { ...each, label: '调整公示' }
          : each,
      ),
    ...(hasOpenPublicity(project, today()) ? drafting.of(project.id) : []),
    ...edit(project),
  ];
  return (
    <ListFrame
      screen={screen}
      searchHint="名称、拼音、编号或起草单位"
      filters={['status', 'publicityType']}
      columns={['name', 'projectNumber', 'kind', 'standardNumber', 'status']}
      moreColumns={[{ title: '公示', render: publicityOf }]}
      views={readyViews()}
      otherImports={[standardCommentApi]}

      adding={mayAdd && { label: '新增团标项目', run: () => editor.add({ kind: 'new' }), advice: '登记提案' }}

      moreActions={([only, ...others]) => (only && others.length === 0 ? actionsOf(only) : [])}
      detail={{
        related: [COMMENTS],
        actionsOf,
        overview: (project) => <StandardOverview project={project} />,
      }}
    >
      {editor.element}
      {actions.element}
      {drafting.element}
    </ListFrame>
  );
}
