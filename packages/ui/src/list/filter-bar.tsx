import { fieldOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { DictionarySelect } from '../dictionary/dictionary-select';
import { SearchBox } from './search-box';
import type { RecordList } from './use-record-list';

interface Props<T extends RecordType> {
  type: T;
  list: RecordList<T>;
  searchHint: string;
  /** Dictionary fields. */
  filters: readonly string[];
  /** The screen's buttons, at the far end. */
  children: ReactNode;
}

export function FilterBar<T extends RecordType>({
  type,
  list,
  searchHint,
  filters,
  children,
}: Props<T>): ReactNode {
  const { state, change } = list;
  return (
    <Flex gap={8} wrap style={{ marginBottom: 12 }}>
      <SearchBox
        keyword={state.keyword}
        hint={searchHint}
        onSearch={(keyword) => {
          if (keyword === state.keyword) list.refetch();
          else change({ keyword });
        }}
        style={{ flex: '0 1 320px' }}
      />
      {filters.map((name) => {
        const field = fieldOf(type, name);
        if (field.type !== 'dictionary') throw new Error(`${name} is not a dictionary field`);
        return (
          <DictionarySelect
            key={name}
            dictionary={field.dictionary}
            aria-label={`按${field.label}筛选`}
            placeholder={field.label}
            popupMatchSelectWidth={false}
            style={{ width: 140 }}
            value={state.filters[name]}
            onChange={(value) => change({ filters: { ...state.filters, [name]: value ?? '' } })}
          />
        );
      })}
      {list.narrowed && <Button onClick={() => change({ keyword: '', filters: {} })}>重置</Button>}
      <Flex gap={8} style={{ marginInlineStart: 'auto' }}>
        {children}
      </Flex>
    </Flex>
  );
}
