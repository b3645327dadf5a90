import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { ListState, SavedView } from '@qmc/records/contract';
import { FieldText, ListFrame, offers, RestoreHold, useActions, useListScreen } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import { Callout, Muted, onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import {
  APPROVE_FORMS,
  ENDORSE_FORMS,
  PAY_FORMS,
  reimbursement,
  reimbursementApi,
  selectApprover,
  selectPaymentHold,
} from '../../contract';
import type { Reimbursement } from '../../contract';
import { useFormEditor } from './use-form-editor';

const SheetView = onDemand(() => import('./sheet-view'), 'SheetView');

const FormActionDialog = onDemand(() => import('./form-action-dialog'), 'FormActionDialog');
const PrintDialog = onDemand(() => import('./print-dialog'), 'PrintDialog');

const ReconcileDialog = onDemand(() => import('./reconcile-dialog'), 'ReconcileDialog');
const ApprovalBar = onDemand(() => import('./approval-bar'), 'ApprovalBar');
const DeputyDialog = onDemand(() => import('./deputy-dialog'), 'DeputyDialog');
const VoucherDialog = onDemand(() => import('./voucher-dialog'), 'VoucherDialog');

const APPROVALS = ['endorse', 'approve', 'ratify'] as const;
const approvalOf = (form: Reimbursement): (typeof APPROVALS)[number] | undefined =>
  APPROVALS.find((verb) => offers(form, verb));

const ADD = permissionOf(reimbursement, 'add');

function progressOf(form: Reimbursement): ReactNode {
  const { approverId, leaderId, deputyId } = form.labels;
  const awaited = { submitted: approverId, escalated: leaderId }[form.status];
  if (awaited) return deputyId ? `${awaited}（${deputyId}代）` : awaited;
  if (form.status === 'approved') return form.listedOn && <Muted>已导出清单</Muted>;
  return <FieldText type={reimbursement} record={form} name={form.status === 'paid' ? 'paidOn' : 'reason'} />;
}

export default function ReimbursementList(): ReactNode {
  const { can, user } = useSession();

  const screen = useListScreen(reimbursementApi);
  const actions = useActions(reimbursementApi, screen.clear, FormActionDialog);
  const print = useDialog(PrintDialog);
  const deputy = useDialog(DeputyDialog);
  const vouchers = useDialog(VoucherDialog);
  const { data: approver } = useQuery(selectApprover, {}, { skip: !can(ENDORSE_FORMS), quiet: true });
  const { absence } = approver ?? {};
  const isPhone = matchMedia('(max-width: 599.98px)').matches;
  const editor = useFormEditor(screen.showAll);

  const view = (isShown: boolean | undefined, name: string, filters: ListState['filters']): SavedView[] =>
    isShown ? [{ name, search: writeListAddress({ filters }) }] : [];
  const actionsOf = (forms: Reimbursement[]): (RowAction & { verb?: string })[] => [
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
        ...view(can(ENDORSE_FORMS), '待我审批', { status: 'submitted', approverId: user.id }),
        ...view(approver?.isLeader, '待我核准', { status: 'escalated', leaderId: user.id }),
        ...view(approver?.isDeputy, '我代为审批', { status: ['submitted', 'escalated'], deputyId: user.id }),
        ...view(can(APPROVE_FORMS), '待财务审批', { status: 'endorsed' }),
        ...view(can(PAY_FORMS), '待付款', { status: 'approved' }),
        ...view(can(ADD), '我的', { claimantId: user.id }),
      ]}
      buttons={
        <>
          {approver && <Button onClick={() => deputy.open({ approver })}>委托审批</Button>}
          {can(APPROVE_FORMS) && <Button onClick={() => vouchers.open({})}>记账凭证</Button>}
        </>
      }
      summary={
        <>
          <RestoreHold
            operation={selectPaymentHold}
            what="付款"
            permission={PAY_FORMS}
            Dialog={ReconcileDialog}
          />
          {absence && (
            <Callout
              type={absence.isFit ? 'info' : 'warning'}
            >{`您已委托${absence.deputyName}在 ${absence.from} 至 ${absence.to} 代为审批${absence.isFit ? '。' : '，但对方已不能审批，请另选一人。'}`}</Callout>
          )}
        </>
      }

      adding={can(ADD) && { label: '新建报销单', run: () => editor.add(), advice: '，选入已通过审核的发票' }}
      mainAction={(form) =>
        edit(form) ||
        (approvalOf(form) && {
          label: '审批',
          run: () => screen.open(form.id),
        })
      }
      moreActions={actionsOf}
      detail={{
        overview: (form) => <SheetView form={form} />,
        actionsOf: (form) => [
          ...actionsOf([form]).filter(
            ({ verb }) => !(isPhone && approvalOf(form) && [approvalOf(form), 'reject'].includes(verb)),
          ),
          edit(form),
        ],
        footer(form) {
          const verb = isPhone && approvalOf(form);
          return verb ? (
            <ApprovalBar form={form} verb={verb} ask={(asked) => actions.ask(asked, [form])} />
          ) : null;
        },
      }}
    >
      {editor.element}
      {actions.element}
      {print.element}
      {deputy.element}
      {vouchers.element}
    </ListFrame>
  );
}
