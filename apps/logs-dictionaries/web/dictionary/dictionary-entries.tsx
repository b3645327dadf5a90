import { permissionOf } from '@qmc/records/contract';
import { useDictionary, useRecordDelete } from '@qmc/records/web';
import type { RecordDialog } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Muted } from '@qmc/ui';
import { Button, Flex, theme } from 'antd';
import type { ReactNode } from 'react';
import { dictionaryApi, dictionaryEntry } from '../../contract';
import { EntryTable } from './entry-table';
import type { Dictionary } from './use-dictionary-page';

interface Props {
  of: Dictionary;
  dictionaryDialog: RecordDialog;
  entryDialog: RecordDialog;
}

export function DictionaryEntries({ of, dictionaryDialog, entryDialog }: Props): ReactNode {
  const { token } = theme.useToken();
  const mayAdd = useSession().can(permissionOf(dictionaryEntry, 'add'));
  const dictionary = useDictionary(of.name);
  const { entries, current } = dictionary;
  const { remove: deleteDictionary } = useRecordDelete(dictionaryApi);
  const nothing = `这个字典还没有字典项${mayAdd ? '，点击“新增字典项”添加第一个' : ''}`;

  return (
    <>
      <Flex gap={8} wrap align="center" style={{ marginBottom: 12 }}>
        <div style={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
          <h2 style={{ display: 'inline', margin: '0 12px 0 0', fontSize: token.fontSizeLG }}>{of.label}</h2>
          <Muted>{of.remark}</Muted>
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
      <EntryTable
        dictionary={dictionary}
        empty={nothing}
        onEdit={(entry) => entryDialog.edit(entry, of.label)}
      />
    </>
  );
}
