import { groupYuan, today } from '@qmc/contract';
import { writeListAddress } from '@qmc/records/contract';
import type { ListState } from '@qmc/records/contract';
import type { RecordList } from '@qmc/records/web';
import { useQuery, useTab } from '@qmc/shared/host';
import { DataTable, Fact, LinkButton, LoadFailed, Panel } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex, Select } from 'antd';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { MEMBERS_PAGE, ofYear, selectDuesTotals, unbilledIn } from '../../contract';
import type { dues, DuesTotals } from '../../contract';

type Filters = ListState['filters'];

const ANY = { from: '0.01' };

const SUMS = [
  ['billed', '开单金额', {}],
  ['received', '已收', { paid: ANY }],
  ['waived', '减免', { waived: ANY }],
  ['outstanding', '未收', { balance: ANY }],
] as const;

const SPLITS = [
  ['branchId', '分支机构'],
  ['tier', '会员级别'],
] as const;

const rateOf = ({ rate }: DuesTotals): string => (rate === null ? '—' : `${rate.toFixed(1)}%`);

interface Props {
  list: RecordList<typeof dues>;
  onBill: ((year: number) => void) | undefined;
}

/** The year that the list is filtered by, or else all years. Each sum filters the list by its bills. */
export function YearSummary({ list, onBill }: Props): ReactNode {
  const { open, search, setSearch } = useTab();
  const filter = list.state.filters.year;
  const asked =
    typeof filter === 'object' && 'from' in filter && filter.from === filter.to
      ? Number(filter.from)
      : undefined;
  const { data, error, refetch } = useQuery(selectDuesTotals, { year: asked }, { quiet: true });
  const [split, setSplit] = useState<(typeof SPLITS)[number]>();
  // A plain visit begins at the present year.
  const isFresh = useRef(true);
  const presentYear = data?.presentYear;
  useEffect(() => {
    if (presentYear === undefined) return;
    if (isFresh.current && !search) setSearch(writeListAddress({ filters: ofYear(presentYear) }));
    isFresh.current = false;
  }, [presentYear, search, setSearch]);
  if (error) return <LoadFailed what="年度汇总" cause={error.msg} onRetry={refetch} />;
  const style = { marginBottom: 12, paddingBlock: 10, minHeight: 70 };
  if (!data) return <Panel style={style}>{null}</Panel>;
  const { years, whole, unbilled } = data;
  const thisYear = Number(today().slice(0, 4));
  const inYear = (year?: number): Filters => (year ? ofYear(year) : {});
  const others = Object.fromEntries(Object.entries(list.state.filters).filter(([name]) => name !== 'year'));
  const link = (amount: string, filters: Filters): ReactNode => (
    <LinkButton
      style={{ fontSize: 'inherit' }}
      onClick={() => list.change({ keyword: '', bin: false, filters: { ...inYear(asked), ...filters } })}
    >
      {groupYuan(amount)}
    </LinkButton>
  );
  const columnsBy = ([field, title]: (typeof SPLITS)[number]): Column<DuesTotals>[] => [
    { title, dataIndex: 'label' },
    { title: '账单', dataIndex: 'count', align: 'right', width: 80 },
    ...SUMS.map(([name, label, filters]): Column<DuesTotals> => ({
      title: label,
      align: 'right',
      width: 130,
      cell: (row) => link(row[name], { ...filters, [field]: row.value ?? { blank: true } }),
    })),
    { title: '收缴率', align: 'right', width: 90, cell: rateOf },
  ];
  return (
    <Panel style={style}>
      <Flex wrap gap="8px 28px" align="center" role="group" aria-label="年度汇总">
        <Select
          aria-label="会费年度"
          style={{ width: 108 }}
          value={asked ?? 0}
          options={[...years, 0].map((value) => ({ value, label: value ? `${value} 年` : '全部年度' }))}
          onSelect={(chosen) => list.change({ filters: { ...others, ...inYear(chosen) } })}
        />
        {SUMS.map(([name, label, filters]) => (
          <Fact key={name} label={`${label}（元）`}>
            {link(whole[name], filters)}
          </Fact>
        ))}
        <Fact label="收缴率">{rateOf(whole)}</Fact>
        {unbilled > 0 && (
          <Fact label={asked ? '未开单' : '今年未开单'}>
            <LinkButton
              style={{ fontSize: 'inherit' }}
              onClick={() =>
                open(MEMBERS_PAGE + writeListAddress({ filters: unbilledIn(asked ?? thisYear) }))
              }
            >
              {unbilled} 家
            </LinkButton>
          </Fact>
        )}
        <Flex gap={8} style={{ marginInlineStart: 'auto' }}>
          {SPLITS.map((each) => (
            <Button
              key={each[0]}
              color="default"
              variant={split === each ? 'filled' : 'text'}
              aria-expanded={split === each}
              onClick={() => setSplit(split === each ? undefined : each)}
            >
              按{each[1]}
            </Button>
          ))}
          {onBill && (
            <Button type="primary" onClick={() => onBill(Math.max(thisYear, asked ?? 0))}>
              开出年度账单
            </Button>
          )}
        </Flex>
      </Flex>
      {split && (
        <div role="group" aria-label={`按${split[1]}`} style={{ marginTop: 8 }}>
          <DataTable
            size="small"
            rowKey={({ value }) => String(value)}
            columns={columnsBy(split)}
            rows={data[split[0]]}
            empty="还没有账单"
          />
        </div>
      )}
    </Panel>
  );
}
