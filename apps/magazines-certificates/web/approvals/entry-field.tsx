import { permissionOf, REASON_FIELD } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { approvalBatch, approvalEntry, certificate, eligibleChoices, entryApi } from '../../contract';
import { TaskField } from '../task-field';
import type { TaskFieldProps } from '../task-field';

export interface DialogProps {
  onDone: () => void;
  onClose: () => void;
}

const { publicityFrom, publicityTo } = approvalBatch.fields;
const FIELDS = {
  ...approvalEntry.fields,
  enterpriseId: { ...approvalEntry.fields.enterpriseId, label: '企业' },
  publicityFrom: { ...publicityFrom, required: true, derived: false },
  publicityTo: { ...publicityTo, required: true, derived: false },
  reason: { ...REASON_FIELD, required: true },
  comment: { ...REASON_FIELD, label: '公示情况', hint: '选填，如“公示期内没有收到异议”' },
  settlement: { ...REASON_FIELD, label: '处理意见', required: true, multiline: true },
} satisfies Record<string, Field>;
const type = { ...approvalEntry, fields: FIELDS };

/** A field of any of the approved lists' short forms. */
export function EntryField(props: TaskFieldProps<keyof typeof FIELDS>): ReactNode {
  const { can } = useSession();
  const sources = can(permissionOf(certificate, 'view')) ? eligibleChoices : undefined;
  return <TaskField {...props} api={{ type, selectOptions: entryApi.selectOptions, sources }} />;
}
