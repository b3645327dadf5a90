import type { InputOf } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { FieldItem } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import { FormDialog } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import type { ReactNode } from 'react';
import {
  addEntry,
  approvalEntry,
  certificate,
  eligibleChoices,
  entryApi,
  levelsOf,
  schemeApi,
} from '../../contract';
import type { Batch, Entry } from '../../contract';
import { LevelField } from '../level-field';

const type = {
  ...approvalEntry,
  fields: { ...approvalEntry.fields, enterpriseId: { ...approvalEntry.fields.enterpriseId, label: '企业' } },
};

interface Props {
  batch: Batch;
  entry?: Entry;
  onClose: () => void;
}

/** Adds an enterprise to a draft, or edits its entry. */
export function EntryDialog({ batch, entry, onClose }: Props): ReactNode {
  const sources = useSession().can(permissionOf(certificate, 'view')) ? eligibleChoices : undefined;
  const api = { ...entryApi, type, sources };
  const { data: rules, error } = useQuery(schemeApi.detail, { id: batch.schemeId }, { quiet: true });
  const { name, creditCode, level, scope, agencyId, evaluatorId, remark } = entry ?? {};
  const send = (values: FormValues, call: Caller): Promise<Entry> =>
    entry
      ? call(entryApi.update, { ...values, id: entry.id, version: entry.version })
      : call(addEntry, { ...values, batchId: batch.id } as InputOf<typeof addEntry>);
  return (
    <FormDialog
      twoColumns
      title={`${entry ? '编辑' : '添加'}企业（${batch.name}）`}
      initialValues={{ name, creditCode, level, scope, agencyId, evaluatorId, remark }}
      onClose={onClose}
      onSubmit={async (values, call) => {
        return `已${entry ? '保存' : '添加'}“${(await send(values, call)).name}”`;
      }}
    >
      {entry ? (
        <>
          <FieldItem api={api} name="name" first />
          <FieldItem api={api} name="creditCode" />
        </>
      ) : (
        <FieldItem
          api={api}
          name="enterpriseId"
          first
          wide
          extra="还没有档案的企业，可以在导入名单时一并新增"
        />
      )}
      <LevelField levels={rules && levelsOf(rules)} whyEmpty={error?.msg ?? '加载中…'} />
      <FieldItem api={api} name="scope" />
      <FieldItem api={api} name="agencyId" base={entry} />
      <FieldItem api={api} name="evaluatorId" base={entry} />
      <FieldItem api={api} name="remark" wide />
    </FormDialog>
  );
}
