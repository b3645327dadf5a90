import { permissionOf } from '@qmc/records/contract';
import {
  ActionDialog,
  Attachments,
  FieldText,
  useActions,
  useRecordDelete,
  useRecordDialog,
  useRecordFiles,
} from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { DataTable, Dialog, Muted, RowActions, Section, Toned, useDialog, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { ASSESSING, finding, findingApi } from '../../contract';
import type { Assessment, Finding } from '../../contract';

const FORM = [{ fields: ['severity', 'clause', 'fact'] }];
const WHOLE = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

function FindingDialog(props: ActionDialogProps<typeof finding>): ReactNode {
  const { correction = null, evidence = null } = props.records[0] ?? {};
  return (
    <ActionDialog
      {...props}
      initialValues={props.verb === 'correct' ? { correction, evidence } : undefined}
    />
  );
}

function EvidenceDialog({ record, onClose }: { record: Finding; onClose: () => void }): ReactNode {
  const files = useRecordFiles(findingApi, record.id);
  return (
    <Dialog title="整改证据" width={760} onCancel={onClose}>
      <p style={{ ...WHOLE, marginTop: 0 }}>{record.fact}</p>
      <Attachments files={files} editable={record.allowed.update} addable={record.allowed.attach} />
    </Dialog>
  );
}

export function Findings({ record }: { record: Assessment }): ReactNode {
  const { can } = useSession();
  const query = usePage(findingApi.selectList, {
    filters: { assessmentId: record.id },
    sort: [{ field: 'createdAt', order: 'asc' }],
    size: 20,
  });
  const actions = useActions(findingApi, undefined, FindingDialog);
  const dialog = useRecordDialog(findingApi, FORM);
  const evidence = useDialog(EvidenceDialog);
  const { remove } = useRecordDelete(findingApi);
  const adds =
    ASSESSING.includes(record.status) && record.allowed.update && can(permissionOf(finding, 'add'));
  const total = query.data?.totalElements ?? 0;
  if (total === 0 && !adds && !query.error) return null;
  const columns: Column<Finding>[] = [
    {
      title: '类别',
      width: 64,
      cell: ({ severity, labels }) => (
        <Toned tone={severity === 'major' ? 'error' : 'default'}>{labels.severity}</Toned>
      ),
    },
    {
      title: '不符合事实',
      cell: ({ fact, clause, origin }) => (
        <div style={WHOLE}>
          {fact} <Muted>{origin === 'review' ? '评审提出' : clause}</Muted>
        </div>
      ),
    },
    {
      title: '整改',
      cell: (each) => (
        <div style={WHOLE}>
          {each.correction}
          {each.evidence && (
            <div>
              <Muted>证据：{each.evidence}</Muted>
            </div>
          )}
          {each.verification && (
            <div>
              <Muted>
                {each.closedOn ? '验证' : '退回'}：{each.verification}
              </Muted>
            </div>
          )}
        </div>
      ),
    },
    {
      title: '状态',
      width: 92,
      cell: (each) => (
        <>
          <FieldText type={finding} record={each} name="status" />
          <div>
            <Muted>{each.closedOn}</Muted>
          </div>
        </>
      ),
    },
    {
      title: '操作',
      width: 150,
      cell(each) {
        const [first = false, ...others] = actions.of([each]);
        return (
          <RowActions
            of={each.fact}
            actions={[first, { label: '附件', run: () => evidence.open({ record: each }) }]}
            more={[
              ...others,
              each.allowed.update &&
                record.status === 'onSite' && { label: '编辑', run: () => dialog.edit(each) },
              each.allowed.delete && { label: '删除', danger: true, run: () => remove(each) },
            ]}
          />
        );
      },
    },
  ];
  return (
    <Section
      title={`不符合项（${total}）`}
      aside={
        adds && (
          <Button onClick={() => dialog.add({ assessmentId: record.id }, record.name)}>登记不符合项</Button>
        )
      }
    >
      {dialog.element}
      {(total > 0 || query.error) && (
        <DataTable query={query} what="不符合项" columns={columns} pagination={{ hideOnSinglePage: true }} />
      )}
      {actions.element}
      {evidence.element}
    </Section>
  );
}
