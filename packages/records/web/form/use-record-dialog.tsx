import { useAction } from '@qmc/shared/host';
import { DraftOffers, newDraftId } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import type { FormApi, FormGroups, FormSubject, RecordFormProps, Saved } from './form-types';

export interface RecordDialog {
  add: (preset?: FormValues, within?: string) => void;
  edit: (record: Saved, within?: string) => void;
  /** Render this at the top of the screen: it also offers back a form that was left unsaved. */
  element: ReactNode;
}

interface Open {
  id: string;
  Form: ComponentType<RecordFormProps>;
  subject: FormSubject;
}

/** A record's form in a dialog. Its code loads on first use, as it weighs almost as much as the list. */
export function useRecordDialog(
  api: FormApi,
  groups: FormGroups,
  onAdded?: (record: Saved) => void,
  onUpdated?: (record: Saved) => void,
): RecordDialog {
  const [open, setOpen] = useState<Open>();
  const show = useAction(async (subject: FormSubject, id: string = newDraftId()) => {
    const loading = import(/* webpackChunkName: 'form' */ './record-form');
    const { RecordForm } = await loading.catch((cause: unknown) => {
      throw new Error('表单加载失败，请检查网络后再试一次', { cause });
    });
    // The same thing asked for twice opens once. Another takes over, and edits to the first stay as a draft.
    setOpen((already) =>
      already && already.subject.record?.id === subject.record?.id
        ? already
        : { id, Form: RecordForm, subject },
    );
  });

  return {
    add: (preset, within) => show({ preset, within }),
    edit: (record, within) => show({ record, within }),
    element: (
      <>
        <DraftOffers<FormSubject> form={api.type.name} onResume={({ id, value }) => show(value, id)} />
        {open && (
          <open.Form
            key={open.id}
            {...open.subject}
            draftId={open.id}
            api={api}
            groups={typeof groups === 'function' ? groups(open.subject.record) : groups}
            onAdded={onAdded}
            onUpdated={onUpdated}
            onClose={() => setOpen((now) => (now === open ? undefined : now))}
          />
        )}
      </>
    ),
  };
}
