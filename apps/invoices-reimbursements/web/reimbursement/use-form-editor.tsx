import { DraftOffers, newDraftId, onDemand } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { reimbursement } from '../../contract';
import type { Invoice, Reimbursement } from '../../contract';
import type { EditorSubject } from './editor-values';

const FormEditor = onDemand(() => import('./form-editor'), 'FormEditor');

export interface FormEditing {
  add: (invoices?: readonly Invoice[]) => void;
  edit: (form: Reimbursement) => void;
  element: ReactNode;
}

export function useFormEditor(onAdded: () => void): FormEditing {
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
          <FormEditor
            key={open.id}
            draftId={open.id}
            subject={open.subject}
            onAdded={onAdded}
            onClose={close}
          />
        )}
      </>
    ),
  };
}
