import { DraftOffers, newDraftId, OnDemand } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { reimbursement } from '../../contract';
import type { Invoice, Reimbursement } from '../../contract';
import type { EditorSubject } from './editor-values';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const load = () => import(/* webpackChunkName: 'editor' */ './form-editor');

export interface FormEditor {
  add: (invoices?: readonly Invoice[]) => void;
  edit: (form: Reimbursement) => void;
  element: ReactNode;
}

export function useFormEditor(onAdded: () => void): FormEditor {
  const [open, setOpen] = useState<{ id: string; subject: EditorSubject }>();
  const show = (subject: EditorSubject, id = newDraftId()): void => setOpen({ id, subject });
  const close = (): void => setOpen(undefined);
  return {
    add: (invoices = []) =>
      show({
        preset: invoices[0] && {
          invoiceIds: invoices.map(({ id }) => id),
          departmentId: invoices[0].departmentId,
          purpose: invoices[0].remark,
        },
      }),
    edit: ({ id }) => show({ id }),
    element: (
      <>
        <DraftOffers<EditorSubject> form={reimbursement.name} onResume={({ id, value }) => show(value, id)} />
        {open && (
          <OnDemand load={load} onFailed={close}>
            {({ FormEditor }) => (
              <FormEditor
                key={open.id}
                draftId={open.id}
                subject={open.subject}
                onAdded={onAdded}
                onClose={close}
              />
            )}
          </OnDemand>
        )}
      </>
    ),
  };
}
