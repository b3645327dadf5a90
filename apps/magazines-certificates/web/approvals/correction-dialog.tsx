import { versionsOf } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { namesOf, SHOWN_IN_DIALOG, titlesOf } from '@qmc/ui';
import type { ReactNode } from 'react';
import { approvalEntry, entrySteps } from '../../contract';
import type { Entry, EntryVerb } from '../../contract';
import { TaskForm } from '../task-form';
import { EntryField } from './entry-field';
import type { DialogProps } from './entry-field';

const ASSESSORS = ['agencyId', 'evaluatorId'] as const;
const OUTCOMES = {
  amend: '改选或清空评价机构、评审组长。公示过的等级和范围不变。',
  remove: '移出的企业不再公开，也不会发证。',
  relist: '企业回到名单中，随本批发证。',
};

export function CorrectionDialog({
  verb,
  entries,
  onDone,
  onClose,
}: DialogProps & { verb: EntryVerb; entries: Entry[] }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { label } = approvalEntry.steps[verb];
  const [first] = entries;
  const fields = verb === 'amend' ? ASSESSORS : [];
  // Where the entries differ, the field starts blank, and each keeps its own unless one is chosen.
  const initial = Object.fromEntries(
    fields.map((name) => [
      name,
      entries.every((entry) => entry[name] === first?.[name]) ? (first?.[name] ?? null) : null,
    ]),
  );
  return (
    <TaskForm
      title={`${label}：${namesOf(approvalEntry, entries)}`}
      okText={label}
      danger={verb === 'remove'}
      intro={[titlesOf(approvalEntry, entries), OUTCOMES[verb]].filter(Boolean).join('。')}
      initialValues={initial}
      onCancel={onClose}
      onSubmit={async (values) => {
        const changed = Object.entries(values).filter(([name, value]) => value !== initial[name]);
        const input = {
          ...Object.fromEntries(changed),
          records: versionsOf(entries),
          reason: String(values.reason),
        };
        await call(entrySteps[verb], input, SHOWN_IN_DIALOG);
        success(`已${label}`);
        onDone();
      }}
    >
      {fields.map((name) => (
        <EntryField key={name} name={name} base={first} />
      ))}
      <EntryField name="reason" first={verb !== 'amend'} wide />
    </TaskForm>
  );
}
