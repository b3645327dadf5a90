import { fieldOf, filterableFields } from '@qmc/contract';
import type { Field, ListState, RecordType } from '@qmc/contract';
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

function describe({ label }: Field, filter: ListState['filters'][string]): string {
  if (typeof filter === 'string') return `${label}：${filter}`;
  return 'blank' in filter ? `${label}未填写` : `${label} ${filter.from ?? '最早'} 至 ${filter.to ?? '今天'}`;
}

export function FilterBar<T extends RecordType>({
  type,
  list,
  searchHint,
  filters,
  children,
}: Props<T>): ReactNode {
  const { state, change } = list;
  const setFilter = (name: string, value: string): void =>
    change({ filters: { ...state.filters, [name]: value } });
  const chosen = (name: string): string | undefined => {
    const filter = state.filters[name];
    return filters.includes(name) && typeof filter === 'string' ? filter : undefined;
  };

  // A link may bring a filter that has no box here. It must not narrow the list unseen.
  const others = Object.entries(filterableFields(type)).flatMap(([name, field]) => {
    const filter = state.filters[name];
    return filter && chosen(name) === undefined ? [{ name, text: describe(field, filter) }] : [];
  });

  return (
    <Flex gap={8} wrap style={{ marginBottom: 12 }}>
      <SearchBox
        keyword={state.keyword}
        hint={searchHint}
        onSearch={(keyword) => (keyword === state.keyword ? list.refetch() : change({ keyword }))}
        style={{ flex: '0 1 300px' }}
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
            style={{ width: 116 }}
            value={chosen(name)}
            onChange={(value) => setFilter(name, value ?? '')}
          />
        );
      })}
      {others.map(({ name, text }) => (
        <Button
          key={name}
          color="default"
          variant="filled"
          aria-label={`取消筛选 ${text}`}
          onClick={() => setFilter(name, '')}
        >
          {text} ×
        </Button>
      ))}
      {list.narrowed && <Button onClick={() => change({ keyword: '', filters: {} })}>重置</Button>}
      <Flex gap={8} style={{ marginInlineStart: 'auto' }}>
        {children}
      </Flex>
    </Flex>
  );
}
