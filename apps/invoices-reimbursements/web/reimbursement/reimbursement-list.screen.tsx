import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { ListState, SavedView } from '@qmc/records/contract';
import { FieldText, ListFrame, offers, RestoreHold, useActions, useListScreen } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Muted, onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import {
  APPROVE_FORMS,
  ENDORSE_FORMS,
  PAY_FORMS,
  reimbursement,
  reimbursementApi,
  selectPaymentHold,
} from '../../contract';
import type { Reimbursement } from '../../contract';
import { useFormEditor } from './use-form-editor';

const SheetView = onDemand(() => import('./sheet-view'), 'SheetView');

const FormActionDialog = onDemand(() => import('./form-action-dialog'), 'FormActionDialog');
const PrintDialog = onDemand(() => import('./print-dialog'), 'PrintDialog');

const ReconcileDialog = onDemand(() => import('./reconcile-dialog'), 'ReconcileDialog');
const ADD = permissionOf(reimbursement, 'add');

function progressOf(form: Reimbursement): ReactNode {
  if (form.status === 'submitted') return form.labels.approverId;
  if (form.status === 'approved') return form.listedOn && <Muted>已导出清单</Muted>;
  return <FieldText type={reimbursement} record={form} name={form.status === 'paid' ? 'paidOn' : 'reason'} />;
}

export default function ReimbursementList(): ReactNode {
  const { can, user } = useSession();

  const screen = useListScreen(reimbursementApi);
  const actions = useActions(reimbursementApi, screen.clear, FormActionDialog);
  const print = useDialog(PrintDialog);
  const editor = useFormEditor(screen.showAll);

  const view = (permission: string, name: string, filters: ListState['filters']): SavedView[] =>
    can(permission) ? [{ name, search: writeListAddress({ filters }) }] : [];
  const actionsOf = (forms: Reimbursement[]): RowAction[] => [
    ...actions.of(forms),
    ...(forms.length === 1 ? forms.map(({ id }) => ({ label: '打印', run: () => print.open({ id }) })) : []),
  ];
  const edit = (form: Reimbursement): RowAction | false =>
    form.allowed.update && { label: '编辑', run: () => editor.edit(form) };

  return (
    <ListFrame
      screen={screen}
      searchHint="单号、事由或报销人"
      filters={['status', 'departmentId']}
      columns={['number', 'purpose', 'claimantId', 'departmentId', 'amount', 'submittedOn', 'status']}
      moreColumns={[{ title: '进展', maxWidth: 170, render: progressOf }]}
      views={[
        ...view(ENDORSE_FORMS, '待我审批', { status: 'submitted', approverId: user.id }),
        ...view(APPROVE_FORMS, '待财务审批', { status: 'endorsed' }),
        ...view(PAY_FORMS, '待付款', { status: 'approved' }),
        ...view(ADD, '我的', { claimantId: user.id }),
      ]}
      summary={
        <RestoreHold
          operation={selectPaymentHold}
          what="付款"
          permission={PAY_FORMS}
          Dialog={ReconcileDialog}
        />
      }

      adding={can(ADD) && { label: '新建报销单', run: () => editor.add(), advice: '，选入已通过审核的发票' }}
      mainAction={(form) =>
        edit(form) ||
        ((offers(form, 'endorse') || offers(form, 'approve')) && {
          label: '审批',
          run: () => screen.open(form.id),
        })
      }
      moreActions={actionsOf}
      detail={{
        overview: (form) => <SheetView form={form} />,
        actionsOf: (form) => [...actionsOf([form]), edit(form)],
      }}
    >
      {editor.element}
      {actions.element}
      {print.element}
    </ListFrame>
  );
}
