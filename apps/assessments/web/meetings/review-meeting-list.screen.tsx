import { today } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import { ListFrame, useListScreen, useRecordDialog } from '@qmc/records/web';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { Callout, LinkButton, onDemand, useDialog, useParameter } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import {
  assessment,
  assessmentApi,
  ASSESSMENTS_PAGE,
  meeting,
  meetingApi,
  SHEET_PARAMETER,
} from '../../contract';
import type { Meeting } from '../../contract';

const SheetDialog = onDemand(() => import('./sheet-dialog'), 'SheetDialog');
const MinutesDialog = onDemand(() => import('./minutes'), 'MinutesDialog');

const FORM = [{ fields: ['name', 'heldOn', 'place', 'chair', 'expertIds', 'remark'] }];
const WAITING = { status: 'reviewing', review: 'panel' };

function WaitingCases(): ReactNode {
  const { open } = useTab();
  const count = useQuery(assessmentApi.selectList, { size: 1, filters: WAITING }, { quiet: true }).data
    ?.totalElements;
  return (
    <Callout
      type="info"
      action={
        <LinkButton onClick={() => open(ASSESSMENTS_PAGE + writeListAddress({ filters: WAITING }))}>
          查看项目
        </LinkButton>
      }
    >
      {count
        ? `有 ${count} 个项目等待专家评审。在评审会的“评审记录”中加入项目，记下每位专家的意见和结论。`
        : null}
    </Callout>
  );
}

export default function ReviewMeetingList(): ReactNode {
  const { can } = useSession();
  const screen = useListScreen(meetingApi);
  const [sheetId, openSheet] = useParameter(SHEET_PARAMETER);

  const dialog = useRecordDialog(meetingApi, FORM, ({ id }) => openSheet(id));
  const minutes = useDialog(MinutesDialog);
  const sheet = ({ id }: Meeting): RowAction => ({ label: '评审记录', run: () => openSheet(id) });
  const more = ([record, other]: Meeting[]): (RowAction | false)[] =>
    !record || other
      ? []
      : [
          { label: '打印纪要', run: () => minutes.open({ id: record.id }) },
          record.allowed.update && { label: '编辑', run: () => dialog.edit(record) },
        ];
  return (
    <ListFrame
      screen={screen}
      searchHint="会议名称或拼音"
      filters={['status']}
      columns={['name', 'heldOn', 'place', 'expertIds', 'status']}
      summary={can(permissionOf(assessment, 'view')) && <WaitingCases />}
      adding={
        can(permissionOf(meeting, 'add')) && {
          label: '新建评审会',
          run: () => dialog.add({ heldOn: today() }),
          advice: '，再加入等待评审的项目',
        }
      }
      mainAction={sheet}
      moreActions={more}
      detail={{
        groups: [{ fields: [...(FORM[0]?.fields ?? []), 'decidedBy'] }],
        actionsOf: (record) => [sheet(record), ...more([record])],
      }}
    >
      {dialog.element}

      {sheetId && (
        <SheetDialog
          key={sheetId}
          id={sheetId}

          onPrint={() => minutes.open({ id: sheetId })}
          onClose={() => openSheet()}
        />
      )}
      {minutes.element}
    </ListFrame>
  );
}
