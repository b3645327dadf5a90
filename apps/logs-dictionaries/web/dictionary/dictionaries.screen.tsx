import { useRecordDialog } from '@qmc/records/web';
import { Nothing, Panel } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { addDictionaryEntry, dictionaryApi, dictionaryEntry, editDictionaryEntry } from '../../contract';
import { DictionaryChooser } from './dictionary-chooser';
import { DictionaryEntries } from './dictionary-entries';
import { useDictionaryPage } from './use-dictionary-page';

const entryApi = { type: dictionaryEntry, add: addDictionaryEntry, update: editDictionaryEntry };

export default function Dictionaries(): ReactNode {
  const page = useDictionaryPage();
  // Up here, so that an open form outlives a change of the chosen dictionary.
  const dialog = useRecordDialog(dictionaryApi, [{ fields: ['label', 'name', 'remark'] }], ({ id }) =>
    page.showNew(id),
  );
  const entryDialog = useRecordDialog(entryApi, [{ fields: ['label', 'value', 'dictSort'] }]);
  return (
    <>
      {dialog.element}
      {entryDialog.element}
      <Flex gap={12} wrap align="flex-start">
        <Panel style={{ flex: '1 1 300px' }}>
          <DictionaryChooser page={page} dialog={dialog} />
        </Panel>
        <Panel style={{ flex: '999 1 480px' }}>
          {page.chosen ? (
            <DictionaryEntries
              key={page.chosen.id}
              of={page.chosen}
              dictionaryDialog={dialog}
              entryDialog={entryDialog}
            />
          ) : (
            <Nothing text="选择一个字典，查看它的字典项" />
          )}
        </Panel>
      </Flex>
    </>
  );
}
