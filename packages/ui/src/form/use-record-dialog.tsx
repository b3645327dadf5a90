import { useAction, useDrafts } from '@qmc/shared/host';
import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { DraftOffer } from './draft-offer';
import type { FormApi, FormGroup, FormSubject, FormValues, RecordFormProps, Saved } from './form-types';

export interface RecordDialog {
  add: (preset?: FormValues) => void;
  edit: (record: Saved) => void;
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
  const drafts = useDrafts<FormSubject>(api.type.name);
  const show = useAction(
    async (kind: 'RecordForm' | 'RecordView', subject: FormSubject, id: string = newDraftId()) => {
      const dialogs = await import(/* webpackChunkName: 'dialogs' */ './dialogs').catch((cause: unknown) => {
        throw new Error('表单加载失败，请检查网络后再试一次', { cause });
      });
      // A second click while the code loaded must not replace a form that is already open.
      setOpen((already) => already ?? { id, Form: dialogs[kind], subject });
    },
  );

  const form = ({ id, Form, subject }: Open): ReactNode => (
    <Form
      {...subject}
      api={api}
      groups={groups}
      onAdded={onAdded}
      onEdited={(draft) => (draft ? drafts.keep(id, draft.title, draft.subject) : drafts.drop(id))}
      onClose={() => {
        drafts.drop(id);
        setOpen((now) => (now?.id === id ? undefined : now));
      }}
    />
  );
  const offers = drafts.kept.filter(({ id }) => id !== open?.id);
  return {
    add: (preset) => show('RecordForm', { preset }),
    edit: (record) => show('RecordForm', { record }),
    view: (record) => show('RecordView', { record }),
    element: (
      <>
        {offers.map((draft) => (
          <DraftOffer
            key={draft.id}
            draft={draft}
            onResume={() => show('RecordForm', draft.value, draft.id)}
            onDrop={() => drafts.drop(draft.id)}
          />
        ))}
        {open && form(open)}
      </>
    ),
  };
}
