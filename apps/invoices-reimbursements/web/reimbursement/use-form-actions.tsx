import { canTake, datedFileName, permissionOf, today, versionsOf } from '@qmc/contract';
import { useAction, useCall, useDownload, useFeedback, useSession } from '@qmc/shared/host';
import { namesOf, OnDemand, useStepDialog } from '@qmc/ui';
import type { RowAction, StepRequest } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  APPROVE_FORMS,
  ENDORSE_FORMS,
  exportPayments,
  PAY_FORMS,
  reimbursement,
  reimbursementSteps,
} from '../../contract';
import type { Reimbursement } from '../../contract';
import { totalOf } from '../amounts';

type Verb = keyof typeof reimbursement.steps;

/* eslint-disable @typescript-eslint/explicit-function-return-type -- each returns its module */
const loadPrint = () => import(/* webpackChunkName: 'print' */ './print-dialog');
const loadFields = () => import(/* webpackChunkName: 'steps' */ './step-fields');
/* eslint-enable @typescript-eslint/explicit-function-return-type */

export interface FormActions {
  /** Whether the next step is this user's. */
  awaitsMe: (form: Reimbursement) => boolean;
  of: (forms: Reimbursement[]) => RowAction[];
  element: ReactNode;
}

/** Offers what the server would allow this user. */
export function useFormActions(onDone: () => void): FormActions {
  const { can, user } = useSession();
  const call = useCall();
  const download = useDownload();
  const { success, confirm } = useFeedback();
  const [ask, stepDialog] = useStepDialog(onDone);
  const [printed, setPrinted] = useState<string>();

  const isMine = ({ claimantId }: Reimbursement): boolean => claimantId === user.id;
  const claims = (form: Reimbursement): boolean => isMine(form) && can(permissionOf(reimbursement, 'update'));
  const endorses = (form: Reimbursement): boolean =>
    can(ENDORSE_FORMS) && form.status === 'submitted' && form.approverId === user.id;
  const approves = (form: Reimbursement): boolean =>
    can(APPROVE_FORMS) && !isMine(form) && form.listedOn === null;
  const pays = (form: Reimbursement): boolean => can(PAY_FORMS) && form.status === 'approved';
  const allowed: Record<Verb, (form: Reimbursement) => boolean> = {
    submit: claims,
    withdraw: claims,
    endorse: endorses,
    approve: approves,
    list: pays,
    pay: pays,
    reassign: approves,
    reject: (form) => endorses(form) || approves(form) || (pays(form) && !isMine(form)),
  };
  const may = (verb: Verb, form: Reimbursement): boolean =>
    canTake(reimbursement.steps[verb], form) && allowed[verb](form);

  async function listPayments(forms: Reimbursement[]): Promise<void> {
    const again = forms.filter(({ listedOn }) => listedOn !== null).length;
    const question = {
      title: `其中 ${again} 张此前已导出过付款清单`,
      content: '请先确认它们还没有付款，以免重复支付。',
      okText: '仍要导出',
      danger: true,
    };
    if (again > 0 && !(await confirm(question))) return;
    const fileName = datedFileName('付款清单', 'xlsx');
    await download(exportPayments, { records: versionsOf(forms) }, fileName);
    const idle = forms.filter(({ payable }) => payable === '0.00').length;
    success(`已导出 ${fileName}${idle > 0 ? `；${idle} 张应付为 0，没有列入` : ''}`);
  }

  const take = useAction(async (verb: Verb, forms: Reimbursement[]) => {
    const { label } = reimbursement.steps[verb];
    if (verb === 'list') {
      await listPayments(forms);
      return;
    }
    const operation = reimbursementSteps[verb];
    if (verb === 'submit' || verb === 'withdraw') {
      await call(operation, { records: versionsOf(forms) });
      success(`已${label}${namesOf(reimbursement, forms)}`);
      onDone();
      return;
    }
    const { ApproverField, PaymentFields } = await loadFields().catch((cause: unknown) => {
      throw new Error('加载失败，请检查网络后再试一次', { cause });
    });
    const claimed = `报销金额 ${totalOf(forms.map(({ amount }) => amount))} 元。`;
    const details: Record<typeof verb, Partial<StepRequest>> = {
      endorse: { reason: 'optional', outcome: `${claimed}同意后交财务审批。` },
      approve: { reason: 'optional', outcome: `${claimed}批准后交出纳付款。` },
      reject: {
        reason: 'required',
        outcome: forms.some(({ listedOn }) => listedOn) && '已导出过付款清单。请确认款项没有付出，再驳回。',
      },
      reassign: { reason: 'optional', fields: <ApproverField /> },
      pay: {
        outcome: `应付 ${totalOf(forms.map(({ payable }) => payable))} 元。登记后不能再改动。`,
        fields: <PaymentFields />,
        initialValues: { paidOn: today() },
      },
    };
    ask({ type: reimbursement, operation, label, records: forms, ...details[verb] });
  });

  return {
    awaitsMe: (form) => may('endorse', form) || may('approve', form),
    of: (forms) => [
      ...(Object.keys(allowed) as Verb[])
        .filter((verb) => forms.every((form) => may(verb, form)))
        .map((verb) => ({
          label: reimbursement.steps[verb].label,
          danger: verb === 'reject',
          run: () => take(verb, forms),
        })),
      ...(forms.length === 1 ? [{ label: '打印', run: () => setPrinted(forms[0]?.id) }] : []),
    ],
    element: (
      <>
        {stepDialog}
        {printed && (
          <OnDemand load={loadPrint} onFailed={() => setPrinted(undefined)}>
            {({ PrintDialog }) => <PrintDialog id={printed} onClose={() => setPrinted(undefined)} />}
          </OnDemand>
        )}
      </>
    ),
  };
}
