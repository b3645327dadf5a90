import { versionsOf } from '@qmc/records/contract';
import { offers } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { useWrite } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { reimbursement, reimbursementApi, selectSheet } from '../../contract';
import type { Reimbursement } from '../../contract';
import { yuan } from '../amounts';

interface Props {
  form: Reimbursement;
  verb: 'endorse' | 'approve' | 'ratify';
  ask: (verb: Props['verb'] | 'reject') => void;
}

/** A phone's buttons below a form. The whole form is above them, so the approval asks nothing more. */
export function ApprovalBar({ form, verb, ask }: Props): ReactNode {
  const { write, busy } = useWrite();
  // Not before the invoices and warnings are on the screen.
  const { data: sheet } = useQuery(selectSheet, { id: form.id }, { quiet: true });
  const { label } = reimbursement.actions[verb];
  const approve = (): void => {
    // The dialog says what is in the way.
    if (form.allowed.obstacles?.[verb]) ask(verb);
    else
      write(
        reimbursementApi.actions[verb],
        { records: versionsOf([form]) },
        { done: `已${label}报销单“${String(form.number)}”` },
      );
  };
  return (
    <Flex gap={8}>
      {offers(form, 'reject') && (
        <Button size="large" danger onClick={() => ask('reject')}>
          驳回
        </Button>
      )}
      <Button size="large" onClick={() => ask(verb)}>
        写意见
      </Button>
      <Button
        size="large"
        type="primary"
        loading={busy}
        disabled={sheet?.form.version !== form.version}
        style={{ flex: 1 }}
        onClick={approve}
      >
        {label} {yuan(form.amount)} 元
      </Button>
    </Flex>
  );
}
