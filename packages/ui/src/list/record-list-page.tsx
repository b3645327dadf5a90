import { permissionOf, titleOf } from '@qmc/contract';
import type { FieldName, RecordApi, RecordOf, RecordType } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { Button, Empty } from 'antd';
import type { ReactNode } from 'react';
import type { FormGroup } from '../form/form-types';
import { useRecordDialog } from '../form/use-record-dialog';
import { LoadFailed } from '../page/load-failed';
import { Panel } from '../page/panel';
import { FilterBar } from './filter-bar';
import { RecordTable } from './record-table';
import type { RecordTableProps } from './record-table';
import { RowActions } from './row-actions';
import { useOpenedRecord } from './use-opened-record';
import { useRecordDelete } from './use-record-delete';
import { useRecordList } from './use-record-list';

interface Props<T extends RecordType> extends Pick<RecordTableProps<T>, 'columns' | 'widths'> {
  api: RecordApi<T>;
  /** What the keyword finds, as it should read after 搜索. */
  searchHint: string;
  filters?: readonly FieldName<T>[];
  form: readonly FormGroup<FieldName<T>>[];
}

/** The ready-made list screen. One that outgrows it is put together from the same parts. */
export function RecordListPage<T extends RecordType>({
  api,
  searchHint,
  filters = [],
  form,
  ...table
}: Props<T>): ReactNode {
  const { type } = api;
  const list = useRecordList(api);
  // The newest record stands first in the whole list, and a search or a later page would hide it.
  const dialog = useRecordDialog(api, form, () => list.change({ keyword: '', filters: {}, sort: [] }));
  const remove = useRecordDelete(api);
  const mayAdd = useSession().can(permissionOf(type, 'add'));

  const open = (record: RecordOf<T>): void =>
    record.allowed.update ? dialog.edit(record) : dialog.view(record);
  useOpenedRecord(api, open);

  const actions = (record: RecordOf<T>): ReactNode => (
    <RowActions
      of={titleOf(type, record)}
      actions={[
        { label: record.allowed.update ? '编辑' : '查看', run: () => open(record) },
        record.allowed.delete && { label: '删除', danger: true, run: () => remove(record) },
      ]}
    />
  );
  const nextStep = mayAdd ? `，点击右上角的“新增${type.label}”开始录入` : '';
  const nothing = list.narrowed
    ? `没有符合条件的${type.label}，请换个关键词或重置筛选`
    : `还没有${type.label}${nextStep}`;

  return (
    <Panel>
      {dialog.element}
      <FilterBar type={type} list={list} searchHint={searchHint} filters={filters}>
        {mayAdd && (
          <Button type="primary" onClick={() => dialog.add()}>
            新增{type.label}
          </Button>
        )}
      </FilterBar>
      {list.error && <LoadFailed what={`${type.label}列表`} cause={list.error.msg} onRetry={list.refetch} />}
      <RecordTable
        {...table}
        type={type}
        list={list}
        actions={actions}
        empty={<Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={nothing} />}
      />
    </Panel>
  );
}
