import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import type { Filter } from '@qmc/contract';
import { fieldOf } from '@qmc/records/contract';
import { OptionSelect } from '@qmc/records/web';
import { DateRange, SearchBox } from '@qmc/ui';
import { Button, Flex, Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { LogApi } from '../../contract';
import type { LogList } from './use-log-list';

export interface FilterChoice {
  /** What the keyword finds, as it should read after 搜索. */
  searchHint: string;
  /** Fields in the first line. The others are under 更多筛选. */
  filters: readonly string[];
}

interface Props extends FilterChoice {
  api: Pick<LogApi<unknown>, 'type' | 'selectOptions'>;
  list: LogList<unknown>;
  /** The screen's buttons, at the far end. */
  children: ReactNode;
}

interface ExactFilterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Matches a whole value, so it waits until the user has finished it. */
function ExactFilter({ label, value, onChange }: ExactFilterProps): ReactNode {
  const [typed, setTyped] = useState({ over: value, text: value });
  const text = typed.over === value ? typed.text : value;
  const apply = (next: string): void => {
    setTyped({ over: next, text: next });
    if (next !== value) onChange(next);
  };
  return (
    <Input
      allowClear
      aria-label={`按${label}筛选`}
      prefix={`${label}：`}
      placeholder="输入完整内容"
      maxLength={MAX_KEYWORD_LENGTH}
      style={{ width: 240 }}
      value={text}
      onChange={({ target }) => (target.value ? setTyped({ over: value, text: target.value }) : apply(''))}
      onBlur={() => apply(text.trim())}
      onPressEnter={() => apply(text.trim())}
    />
  );
}

export function LogFilters({ api, list, searchHint, filters, children }: Props): ReactNode {
  const { state, change } = list;
  const [expanded, setExpanded] = useState(false);
  const setFilter = (name: string, filter: Filter = ''): void =>
    change({ filters: { ...state.filters, [name]: filter } });
  const control = (name: string): ReactNode => {
    const { type, label } = fieldOf(api.type, name);
    const filter = state.filters[name];
    const value = typeof filter === 'string' ? filter : undefined;
    if (type === 'key')
      return (
        <ExactFilter
          key={name}
          label={label}
          value={value ?? ''}
          onChange={(text) => setFilter(name, text)}
        />
      );
    return (
      <OptionSelect<string | null>
        key={name}
        api={api}
        field={name}
        aria-label={`按${label}筛选`}
        placeholder={label}
        style={{
          width: type === 'status' ? 92 : 120,
          // A phone has no room for unused pickers until they are asked for.
          display: value || expanded ? undefined : 'var(--unused-filters, inline-flex)',
        }}
        value={value}
        onChange={(chosen) => setFilter(name, chosen ?? '')}
      />
    );
  };
  // A filter that is set must not narrow the list unseen.
  const more = Object.keys(api.type.fields).filter(
    (name) => !filters.includes(name) && (expanded || name in state.filters),
  );
  const days = state.filters.createdAt;

  return (
    <>
      <Flex gap={8} wrap style={{ marginBottom: 8 }}>
        <SearchBox
          keyword={state.keyword}
          hint={searchHint}
          onSearch={(keyword) => (keyword === state.keyword ? list.refetch() : change({ keyword }))}
          style={{ flex: '1 1 200px', maxWidth: 300 }}
        />
        <DateRange
          value={typeof days === 'object' && !Array.isArray(days) && !('blank' in days) ? days : {}}
          onChange={(range) => setFilter('createdAt', range)}
        />
        {filters.map(control)}
        <Button aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          更多筛选
        </Button>
        {list.narrowed && <Button onClick={() => change({ keyword: '', filters: {} })}>重置</Button>}
        <Flex gap={8} wrap justify="end" style={{ marginInlineStart: 'auto' }}>
          {children}
        </Flex>
      </Flex>
      {more.length > 0 && (
        <Flex gap={8} wrap style={{ marginBottom: 8 }}>
          {more.map(control)}
        </Flex>
      )}
    </>
  );
}
