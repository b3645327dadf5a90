import { useAction } from '@qmc/shared/host';
import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { DraftOffers } from './draft-offers';
import type { FormApi, FormGroup, FormSubject, FormValues, RecordFormProps, Saved } from './form-types';

export interface RecordDialog {
  add: (preset?: FormValues, within?: string) => void;
  edit: (record: Saved, within?: string) => void;
  view: (record: Saved) => void;
  /** Render this at the top of the screen: it also offers back a form that was left unsaved. */
  element: ReactNode;
}

interface Open {
  id: string;
  Form: ComponentType<RecordFormProps>;
  subject: FormSubject;
}

// crypto.randomUUID is missing on plain HTTP.
function newDraftId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** A record's form in a dialog. Its code loads on first use, as it weighs almost as much as the list. */
export function useRecordDialog(
  api: FormApi,
  groups: readonly FormGroup[],
  onAdded?: (record: Saved) => void,
): RecordDialog {
  const [open, setOpen] = useState<Open>();
  const show = useAction(
    async (kind: 'RecordForm' | 'RecordView', subject: FormSubject, id: string = newDraftId()) => {
      const dialogs = await import(/* webpackChunkName: 'dialogs' */ './dialogs').catch((cause: unknown) => {
        throw new Error('表单加载失败，请检查网络后再试一次', { cause });
      });
      // The same thing asked for twice opens once. Another takes over, and edits to the first stay as a draft.
      setOpen((already) =>
        already && already.subject.record?.id === subject.record?.id
          ? already
          : { id, Form: dialogs[kind], subject },
      );
    },
  );

  return {
    add: (preset, within) => show('RecordForm', { preset, within }),
    edit: (record, within) => show('RecordForm', { record, within }),
    view: (record) => show('RecordView', { record }),
    element: (
      <>
        <DraftOffers form={api.type.name} onResume={({ id, value }) => show('RecordForm', value, id)} />
        {open && (
          <open.Form
            key={open.id}
            {...open.subject}
            draftId={open.id}
            api={api}
            groups={groups}
            onAdded={onAdded}
            onClose={() => setOpen((now) => (now === open ? undefined : now))}
          />
        )}
      </>
    ),
  };
}
