import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { CUT, DataTable, FITTED_TABLE, FittedText, LinkButton, Muted, SearchBox } from '@qmc/ui';
import type { Column, RowAction } from '@qmc/ui';
import { Flex, Select } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { DELIVERY_STATES, deliveryApi, noticePage } from '../../contract';
import type { Delivered, Notice } from '../../contract';
import { useNoticeActions } from '../notices/use-notice-actions';

const FILTERS = ['keyword', 'areaId', 'platformId', 'columnId', 'state'] as const;
type Filters = Partial<Record<(typeof FILTERS)[number], string>>;

const STATES = Object.entries(DELIVERY_STATES).map(([id, { label }]) => ({ id, name: label }));
const TITLE = { ...CUT, display: 'block', maxWidth: '100%' };

export interface Deliveries {
  filters: Filters;
  /** Returns to the first page. */
  change: (filters: Filters) => void;
  picker: (
    name: keyof Filters,
    label: string,
    options?: readonly { id: string; name: string }[],
  ) => ReactNode;
  /** 投放, if the user may take it with this notice. */
  arranging: (record: Notice) => RowAction[];
  /** Draws the filters and the table. `empty` is shown where no filter is the cause. */
  render: (pickers: ReactNode, columns: Column<Delivered>[], empty: string) => ReactNode;
}

/** What both lists of deliveries share. Their state lives in the tab's address; `defaults` null means not yet known. */
export function useDeliveries(defaults: Filters | null): Deliveries {
  const { search, setSearch, open } = useTab();
  const actions = useNoticeActions();
  const params = new URLSearchParams(search);
  const given = FILTERS.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : []));
  const filters: Filters = { ...defaults, ...(Object.fromEntries(given) as Filters) };
  const page = Math.max(0, Math.trunc(Number(params.get('page'))) - 1 || 0);
  const query = useQuery(deliveryApi.selectList, { ...filters, page }, { skip: !defaults, quiet: true });
  const { data, current, loading } = query;

  const addressOf = (changes: Filters, to = 0): string => {
    const entries = Object.entries({ ...filters, ...changes, page: to > 0 ? String(to + 1) : '' });
    const text = new URLSearchParams(entries.filter(([, value]) => value)).toString();
    return text && `?${text}`;
  };
  const stepBack = current && !loading && page > 0 && data?.content.length === 0 && addressOf({}, page - 1);
  useEffect(() => {
    if (stepBack !== false) setSearch(stepBack);
  }, [stepBack, setSearch]);
  const change = (changes: Filters): void => setSearch(addressOf(changes));
  const picker: Deliveries['picker'] = (name, label, options = []) => (
    <Select<string>
      allowClear
      aria-label={`按${label}筛选`}
      placeholder={label}
      style={{ width: name === 'platformId' ? 170 : 124 }}
      options={options.map((option) => ({ value: option.id, label: option.name }))}
      value={options.length > 0 ? filters[name] : undefined}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const titleColumn: Column<Delivered> = {
    title: '标题',
    cell: ({ notice: { id, title, stage }, publicTitle }) => (
      <>
        <FittedText text={publicTitle ?? title} kept={18}>
          <LinkButton
            title={publicTitle ?? title}
            style={TITLE}
            onClick={() => open(noticePage('detail', id))}
          >
            {publicTitle ?? title}
          </LinkButton>
        </FittedText>
        {publicTitle && stage !== 'final' && <Muted>有未发布的修改</Muted>}
      </>
    ),
  };
  const isNarrowed = FILTERS.some((name) => filters[name] && !defaults?.[name]);

  const render: Deliveries['render'] = (pickers, columns, empty) => (
    <>
      <Flex gap={8} wrap style={{ marginBottom: 8 }}>
        <SearchBox
          keyword={filters.keyword ?? ''}
          hint="标题、文号、来源或摘要"
          onSearch={(keyword) => change({ keyword })}
        />
        {pickers}
        {picker('state', '展示状态', STATES)}
      </Flex>
      <DataTable
        {...FITTED_TABLE}
        rowKey={({ notice }) => notice.id}
        what="投放列表"
        query={{ ...query, page, size: DEFAULT_PAGE_SIZE, setPage: (to) => setSearch(addressOf({}, to)) }}
        empty={isNarrowed ? '没有符合条件的通知，请换个关键词或清除筛选' : empty}
        columns={[titleColumn, ...columns]}
      />
      {actions.element}
    </>
  );
  const arranging = (record: Notice): RowAction[] =>
    actions.of([record]).filter(({ verb }) => verb === 'deliver');
  return { filters, change, picker, arranging, render };
}
