import { permissionOf } from '@qmc/contract';
import type { DictionaryEntry } from '@qmc/contract';
import { useAction, useCall, useFeedback, useSession } from '@qmc/shared/host';
import { LoadFailed, RowActions, useDictionary, useRecordDelete } from '@qmc/ui';
import type { RecordDialog } from '@qmc/ui';
import { Button, Empty, Flex, Table, theme } from 'antd';
import type { TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import { addDictionaryEntry, deleteDictionaryEntry, dictionaryApi, dictionaryEntry } from '../../contract';
import type { Dictionary } from './use-dictionary-page';

const { fields } = dictionaryEntry;

function useEntryDelete(): (entry: DictionaryEntry) => void {
  const call = useCall();
  const { confirm, success } = useFeedback();
  const restore = useAction(({ dictName, label, value, dictSort }: DictionaryEntry) =>
    call(addDictionaryEntry, { dictName, label, value, dictSort }),
  );
  return useAction(async (entry: DictionaryEntry) => {
    if (!(await confirm({ title: `删除字典项“${entry.label}”？`, okText: '删除', danger: true }))) return;
    await call(deleteDictionaryEntry, { id: entry.id });
    success(`已删除字典项“${entry.label}”`, { label: '撤销', run: () => restore(entry) });
  });
}

interface Props {
  of: Dictionary;
  dictionaryDialog: RecordDialog;
  entryDialog: RecordDialog;
}

export function DictionaryEntries({ of, dictionaryDialog, entryDialog }: Props): ReactNode {
  const { token } = theme.useToken();
  const { can } = useSession();
  const { entries, current, loading, error, refetch } = useDictionary(of.name);
  const deleteDictionary = useRecordDelete(dictionaryApi);
  const deleteEntry = useEntryDelete();
  const [mayAdd, mayUpdate, mayDelete] = (['add', 'update', 'delete'] as const).map((action) =>
    can(permissionOf(dictionaryEntry, action)),
  );

  const columns: TableColumnType<DictionaryEntry>[] = [
    { title: fields.label.label, dataIndex: 'label', ellipsis: true },
    { title: fields.value.label, dataIndex: 'value', ellipsis: true },
    { title: fields.dictSort.label, dataIndex: 'dictSort', width: 80 },
    {
      title: '操作',
      width: 96,
      hidden: !mayUpdate && !mayDelete,
      render: (_value, entry) => (
        <RowActions
          of={entry.label}
          actions={[
            mayUpdate === true && { label: '编辑', run: () => entryDialog.edit(entry, of.label) },
            mayDelete === true && { label: '删除', danger: true, run: () => deleteEntry(entry) },
          ]}
        />
      ),
    },
  ];
  const nothing = `这个字典还没有字典项${mayAdd ? '，点击“新增字典项”添加第一个' : ''}`;

  return (
    <>
      <Flex gap={8} wrap align="center" style={{ marginBottom: 12 }}>
        <div style={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
          <h2 style={{ display: 'inline', margin: '0 12px 0 0', fontSize: token.fontSizeLG }}>{of.label}</h2>
          <span style={{ color: token.colorTextDescription }}>{of.remark}</span>
        </div>
        {of.allowed.update && <Button onClick={() => dictionaryDialog.edit(of)}>编辑字典</Button>}
        {of.allowed.delete && current && entries.length === 0 && (
          <Button danger onClick={() => deleteDictionary(of)}>
            删除字典
          </Button>
        )}
        {mayAdd && (
          <Button type="primary" onClick={() => entryDialog.add({ dictName: of.name }, of.label)}>
            新增字典项
          </Button>
        )}
      </Flex>
      {error && <LoadFailed what="字典项" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey="id"
        columns={columns}
        scroll={{ x: 420 }}
        dataSource={entries}
        loading={{ spinning: loading && !current, delay: 150 }}
        locale={{
          emptyText: current ? (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={nothing} />
          ) : (
            <div style={{ height: 120 }} />
          ),
        }}
        pagination={{ pageSize: 50, hideOnSinglePage: true, showSizeChanger: false }}
      />
    </>
  );
}
