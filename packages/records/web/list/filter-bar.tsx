import { isCoded, mask } from '@qmc/contract';
import type { Field, Filter } from '@qmc/contract';
import { SearchBox } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { fieldOf, filterableFields } from '../../contract';
import type { RecordType } from '../../contract';
import type { RecordList } from '../list-state/use-record-list';
import { OptionSelect } from '../options/option-select';
import { useChosenOptions } from '../options/use-chosen-options';
import type { OptionsApi } from '../options/use-chosen-options';

interface ChipProps {
  api: OptionsApi;
  name: string;
  field: Field;
  filter: Filter;
  onRemove: () => void;
}

function Chip({ text, onRemove }: { text: string; onRemove: () => void }): ReactNode {
  return (
    <Button color="default" variant="filled" aria-label={`取消筛选 ${text}`} title={text} onClick={onRemove}>
      <span style={{ maxWidth: 280, overflow: 'hidden', textOverflow: 'ellipsis' }}>{text}</span>×
    </Button>
  );
}

function CodesChip({ api, name, field, values, onRemove }: ChipProps & { values: string[] }): ReactNode {
  const labels = values.map(useChosenOptions(api, name, values)).map(({ label }) => label);
  return <Chip text={`${field.label}：${labels.join('、')}`} onRemove={onRemove} />;
}

function FilterChip(props: ChipProps): ReactNode {
  const { field, filter, onRemove } = props;
  const { label } = field;
  if (typeof filter === 'string' || Array.isArray(filter)) {
    if (isCoded(field)) return <CodesChip {...props} values={[filter].flat()} />;
    return (
      <Chip
        text={`${label}：${field.sensitive ? mask(String(filter)) : String(filter)}`}
        onRemove={onRemove}
      />
    );
  }
  if ('blank' in filter) return <Chip text={`${label}未填写`} onRemove={onRemove} />;
  const { from, to } = filter;
  const range =
    from && to
      ? [...new Set([from, to])].join(' 至 ')
      : from
        ? `${from} 起`
        : `${field.type === 'date' ? '不晚于' : '不超过'} ${String(to)}`;
  return <Chip text={`${label} ${range}`} onRemove={onRemove} />;
}

interface Props<T extends RecordType> {
  api: OptionsApi;
  list: RecordList<T>;
  searchHint: string;
  /** Coded fields that get a picker of their own. */
  filters: readonly string[];
  onMore: () => void;
  /** The screen's buttons, at the far end. */
  children: ReactNode;
}

export function FilterBar<T extends RecordType>({
  api,
  list,
  searchHint,
  filters,
  onMore,
  children,
}: Props<T>): ReactNode {
  const { state, change } = list;
  const setFilter = (name: string, value: string): void =>
    change({ filters: { ...state.filters, [name]: value } });
  const chosen = (name: string): string | undefined => {
    const filter = state.filters[name];
    return filters.includes(name) && typeof filter === 'string' ? filter : undefined;
  };
  // A filter that has no picker here must not narrow the list unseen.
  const chips = Object.entries(filterableFields(api.type)).flatMap(([name, field]) => {
    const filter = state.filters[name];
    return filter && chosen(name) === undefined ? [{ name, field, filter }] : [];
  });

  return (
    <>
      <Flex gap={8} wrap style={{ marginBottom: 8 }}>
        <SearchBox
          keyword={state.keyword}
          hint={searchHint}
          onSearch={(keyword) => (keyword === state.keyword ? list.refetch() : change({ keyword }))}
          style={{ flex: '1 1 180px', maxWidth: 300 }}
        />
        {filters.map((name) => {
          const { label, type } = fieldOf(api.type, name);
          return (
            <OptionSelect<string | null>
              key={name}
              api={api}
              field={name}
              aria-label={`按${label}筛选`}
              placeholder={label}
              style={{
                width: type === 'reference' ? 170 : 52 + 15 * Math.max(4, label.length),
                // A phone has no room for unused pickers, and 更多筛选 offers them too.
                display: chosen(name) ? undefined : 'var(--unused-filters, inline-flex)',
              }}
              value={chosen(name)}
              onChange={(value) => setFilter(name, value ?? '')}
            />
          );
        })}
        <Button onClick={onMore}>更多筛选</Button>
        {list.narrowed && <Button onClick={() => change({ keyword: '', filters: {} })}>重置</Button>}
        <Flex gap={8} wrap justify="end" style={{ marginInlineStart: 'auto' }}>
          {children}
        </Flex>
      </Flex>
      {chips.length > 0 && (
        <Flex gap={8} wrap style={{ marginBottom: 8 }}>
          {chips.map((chip) => (
            <FilterChip key={chip.name} {...chip} api={api} onRemove={() => setFilter(chip.name, '')} />
          ))}
        </Flex>
      )}
    </>
  );
}
