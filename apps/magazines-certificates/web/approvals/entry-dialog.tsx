import type { InputOf } from '@qmc/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { SHOWN_IN_DIALOG } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import type { ReactNode } from 'react';
import { addEntry, entryApi, schemeApi } from '../../contract';
import type { Batch, Entry } from '../../contract';
import { LevelField } from '../level-field';
import { TaskForm } from '../task-form';
import { EntryField } from './entry-field';
import type { DialogProps } from './entry-field';

/** Adds an enterprise to a draft, or edits its entry. */
export function EntryDialog({
  batch,
  entry,
  onDone,
  onClose,
}: DialogProps & { batch: Batch; entry?: Entry }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { data: rules, error } = useQuery(schemeApi.detail, { id: batch.schemeId }, { quiet: true });
  const { name, creditCode, level, scope, agencyId, evaluatorId, remark } = entry ?? {};
  const send = (values: FormValues): Promise<Entry> =>
    entry
      ? call(entryApi.update, { ...values, id: entry.id, version: entry.version }, SHOWN_IN_DIALOG)
      : call(addEntry, { ...values, batchId: batch.id } as InputOf<typeof addEntry>, SHOWN_IN_DIALOG);
  return (
    <TaskForm
      title={`${entry ? '编辑' : '添加'}企业（${batch.name}）`}
      okText="保存"
      initialValues={{ name, creditCode, level, scope, agencyId, evaluatorId, remark }}
      onCancel={onClose}
      onSubmit={async (values) => {
        success(`已${entry ? '保存' : '添加'}“${(await send(values)).name}”`);
        onDone();
      }}
    >
      {entry ? (
        <>
          <EntryField name="name" first />
          <EntryField name="creditCode" />
        </>
      ) : (
        <EntryField name="enterpriseId" first wide extra="还没有档案的企业，可以在导入名单时一并新增" />
      )}
      <LevelField rules={rules} whyEmpty={error?.msg ?? '加载中…'} />
      <EntryField name="scope" />
      <EntryField name="agencyId" base={entry} />
      <EntryField name="evaluatorId" base={entry} />
      <EntryField name="remark" wide />
    </TaskForm>
  );
}
