import { DICTIONARY_COLOURS } from '@qmc/contract';
import type { DictionaryEntry } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { useDictionary } from '@qmc/records/web';
import { useCall, useSession } from '@qmc/shared/host';
import { Coloured, DataTable, RowActions, Toned, useOrder, useRowDrag } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { dictionaryEntry, moveDictionaryEntry } from '../../contract';
import { useEntryActions } from './use-entry-actions';

const { fields } = dictionaryEntry;
// Rows are dragged within a page, so a page holds any usual dictionary.
const PAGE_SIZE = 200;

const COLOURS = [
  { value: '', title: '无', label: '无' },
  ...Object.entries(DICTIONARY_COLOURS).map(([value, title]) => ({
    value,
    title,
    label: <Coloured colour={value}>{title}</Coloured>,
  })),
];

interface Props {
  dictionary: ReturnType<typeof useDictionary>;
  empty: string;
  onEdit: (entry: DictionaryEntry) => void;
}

export function EntryTable({ dictionary: { entries, ...query }, empty, onEdit }: Props): ReactNode {
  const { can } = useSession();
  const mayUpdate = can(permissionOf(dictionaryEntry, 'update'));
  const mayDelete = can(permissionOf(dictionaryEntry, 'delete'));
  const { setColour, setStatus, remove } = useEntryActions(mayUpdate);
  const call = useCall();
  const order = useOrder({
    stored: entries,
    nameOf: ({ label }) => label,
    save: (move) => call(moveDictionaryEntry, move),
  });
  const drag = useRowDrag(order);

  const columns: Column<DictionaryEntry>[] = [
    { title: '拖动', width: 48, hidden: !mayUpdate, cell: (entry) => drag.handle(entry) },
    {
      title: fields.label.label,
      cell: ({ label, colour }) => <Coloured colour={colour}>{label}</Coloured>,
    },
    { title: fields.value.label, dataIndex: 'value', width: 112, ellipsis: true },
    {
      title: fields.colour.label,
      width: 104,
      hidden: !mayUpdate,
      onCell: () => ({ style: { paddingBlock: 0 } }),
      cell: (entry) => (
        <Select
          aria-label={`${entry.label}的颜色`}
          variant="borderless"
          style={{ width: '100%' }}
          listHeight={340}
          options={COLOURS}
          value={entry.colour ?? ''}
          optionLabelProp="title"
          onChange={(colour) => setColour(entry, colour || null)}
        />
      ),
    },
    { title: fields.dictSort.label, dataIndex: 'dictSort', width: 64 },
    {
      title: fields.status.label,
      width: 72,
      cell: ({ status }) =>
        status === 'disabled' ? <Toned tone="default">停用</Toned> : <Toned tone="success">启用</Toned>,
    },
    {
      title: '操作',
      width: 132,
      hidden: !mayUpdate && !mayDelete,
      cell: (entry) => (
        <RowActions
          of={entry.label}
          actions={[
            mayUpdate && { label: '编辑', run: () => onEdit(entry) },
            mayUpdate &&
              (entry.status === 'disabled'
                ? { label: '启用', run: () => setStatus(entry, 'enabled') }
                : { label: '停用', run: () => setStatus(entry, 'disabled') }),
            mayDelete && { label: '删除', danger: true, run: () => remove(entry) },
          ]}
        />
      ),
    },
  ];

  return (
    <>
      <DataTable
        query={{ ...query, data: entries }}
        what="字典项"
        rows={order.entries}
        empty={empty}
        pageSize={PAGE_SIZE}
        columns={columns}
      />
      {drag.status}
    </>
  );
}
