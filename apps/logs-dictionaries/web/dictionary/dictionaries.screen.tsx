import { Panel } from '@qmc/ui';
import { Empty, Flex } from 'antd';
import type { ReactNode } from 'react';
import { DictionaryChooser } from './dictionary-chooser';
import { DictionaryEntries } from './dictionary-entries';
import { useDictionaryPage } from './use-dictionary-page';

export default function Dictionaries(): ReactNode {
  const page = useDictionaryPage();
  return (
    <Flex gap={12} wrap align="flex-start">
      <Panel style={{ flex: '1 1 300px' }}>
        <DictionaryChooser page={page} />
      </Panel>
      <Panel style={{ flex: '999 1 480px' }}>
        {page.chosen ? (
          <DictionaryEntries key={page.chosen.id} of={page.chosen} />
        ) : (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="选择一个字典，查看它的字典项" />
        )}
      </Panel>
    </Flex>
  );
}
