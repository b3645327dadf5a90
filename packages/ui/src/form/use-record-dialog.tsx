import { useAction } from '@qmc/shared/host';
import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import type { FormApi, FormGroup, FormValues, RecordFormProps, Saved } from './form-types';

type Subject = Pick<RecordFormProps, 'record' | 'preset'>;

export interface RecordDialog {
  add: (preset?: FormValues) => void;
  edit: (record: Saved) => void;
  view: (record: Saved) => void;
  /** Render this anywhere in the screen. */
  element: ReactNode;
}

/** A record's form in a dialog. Its code loads on first use, as it weighs almost as much as the list. */
export function useRecordDialog(
  api: FormApi,
  groups: readonly FormGroup[],
  onSaved?: (record: Saved) => void,
): RecordDialog {
  const [open, setOpen] = useState<{ Form: ComponentType<RecordFormProps>; subject: Subject }>();
  const show = useAction(async (kind: 'RecordForm' | 'RecordView', subject: Subject) => {
    const dialogs = await import(/* webpackChunkName: 'dialogs' */ './dialogs').catch((cause: unknown) => {
      throw new Error('表单加载失败，请检查网络后再试一次', { cause });
    });
    // A second click while the code loaded must not replace a form that is already open.
    setOpen((already) => already ?? { Form: dialogs[kind], subject });
  });
  return {
    add: (preset) => show('RecordForm', { preset }),
    edit: (record) => show('RecordForm', { record }),
    view: (record) => show('RecordView', { record }),
    element: open && (
      <open.Form
        api={api}
        groups={groups}
        {...open.subject}
        onSaved={onSaved}
        onClose={() => setOpen(undefined)}
      />
    ),
  };
}
