import { fenOf, formatFen, groupYuan } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { OptionSelect } from '@qmc/records/web';
import type { Query } from '@qmc/shared/host';
import { DataTable, Muted, RowActions, Toned, usePage, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { bankApi, duesApi } from '../../contract';
import type { BankLine } from '../../contract';

const nameOfLine = ({ receivedOn, payer, amount }: BankLine): string =>
  `${receivedOn} ${payer ?? ''} ${amount}`;

const FACTS: Column<BankLine>[] = [
  { title: '到账日期', dataIndex: 'receivedOn', width: 104 },
  {
    title: '付款人和附言',
    cell: ({ payer, memo }) => (
      <>
        {payer ?? '（没有户名）'}
        <div>
          <Muted>{memo}</Muted>
        </div>
      </>
    ),
  },
  {
    title: '金额（元）',
    width: 124,
    align: 'right',
    cell: ({ amount, left }) => (
      <>
        {groupYuan(amount)}
        {left !== amount && fenOf(left) > 0 && (
          <div>
            <Muted>余 {groupYuan(left)}</Muted>
          </div>
        )}
      </>
    ),
  },
];

interface Props {
  query: Query<unknown>;
  lines: BankLine[];
  /** Sure lines are ticked until they are unticked, and doubtful ones the other way round. */
  isSure: boolean;
  onEntered: (reply: OutputOf<typeof bankApi.confirm>) => void;
}

export function OpenLines({ query, lines, isSure, onEntered }: Props): ReactNode {
  const { write, busy } = useWrite();
  const [flipped, setFlipped] = useState<ReadonlySet<string>>(new Set());
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const ticked = lines.filter(({ id }) => flipped.has(id) !== isSure);
  const memberOf = ({ id, memberId }: BankLine): string | null => chosen[id] ?? memberId;
  const total = groupYuan(formatFen(ticked.reduce((sum, { left }) => sum + fenOf(left), 0)));
  const enter = (some: readonly BankLine[]): void =>
    write(
      bankApi.confirm,
      { lines: some.map((line) => ({ id: line.id, left: line.left, memberId: String(memberOf(line)) })) },
      { done: onEntered },
    );
  const ignore = (some: readonly BankLine[]): void =>
    write(
      bankApi.ignore,
      { ids: some.map(({ id }) => id), ignored: true },
      { done: ({ count }) => `已忽略 ${count} 笔，可以在“已处理”中恢复` },
    );
  const columns: Column<BankLine>[] = [
    ...FACTS,
    {
      title: '记为哪个会员的会费',
      width: 380,
      cell: (line) => (
        <>
          <OptionSelect<string | null>
            api={duesApi}
            field="memberId"
            aria-label={`会员 ${nameOfLine(line)}`}
            placeholder="选择会员"
            size="small"
            allowClear={false}
            style={{ width: '100%' }}
            known={line.memberId ? { [line.memberId]: String(line.memberName) } : undefined}
            value={memberOf(line)}
            onChange={(memberId) => memberId && setChosen({ ...chosen, [line.id]: memberId })}
          />
          {memberOf(line) === line.memberId ? (
            <Toned tone={isSure ? 'success' : 'warning'}>{line.note}</Toned>
          ) : (
            <Muted>记入这个会员未缴的账单</Muted>
          )}
        </>
      ),
    },
    {
      title: '操作',
      width: 92,
      cell: (line) => (
        <RowActions
          of={nameOfLine(line)}
          actions={[
            memberOf(line) !== null && { label: '入账', run: () => enter([line]) },
            { label: '忽略', run: () => ignore([line]) },
          ]}
        />
      ),
    },
  ];
  return (
    <>
      {lines.length > 0 && (
        <Flex gap={8} align="center" wrap style={{ marginBottom: 8 }}>
          <span role="status" style={{ flex: 'auto' }}>
            已选 {ticked.length} 笔，共 {total} 元
          </span>
          <Button disabled={ticked.length === 0} onClick={() => ignore(ticked)}>
            忽略所选
          </Button>
          <Button
            type="primary"
            loading={busy}
            disabled={ticked.length === 0 || !ticked.every(memberOf)}
            onClick={() => enter(ticked)}
          >
            确认入账 {ticked.length} 笔
          </Button>
        </Flex>
      )}
      <DataTable
        size="small"
        query={query}
        what="银行流水"
        pageSize={20}
        columns={columns}
        rows={lines}
        ticks={{
          ids: ticked.map(({ id }) => id),
          nameOf: nameOfLine,
          onChange: (ids) =>
            setFlipped(new Set(lines.flatMap(({ id }) => (ids.includes(id) === isSure ? [] : id)))),
        }}
        empty={isSure ? '没有等待确认的流水。点击右上角的“导入银行流水”开始对账' : '没有需要核对的流水'}
      />
    </>
  );
}

export function ClosedLines(): ReactNode {
  const query = usePage(bankApi.selectClosed, {});
  const { write } = useWrite();
  const columns: Column<BankLine>[] = [
    ...FACTS,
    {
      title: '结果',
      width: 380,
      cell: ({ state, note }) =>
        [
          note && `已入账：${note}`,
          state === 'ignored' ? (note ? '其余已忽略' : '已忽略') : !note && '已入账',
        ]
          .filter(Boolean)
          .join('；'),
    },
    {
      title: '操作',
      width: 92,
      cell: (line) => (
        <RowActions
          of={nameOfLine(line)}
          actions={[
            line.state === 'ignored' && {
              label: '恢复',
              run: () =>
                write(bankApi.ignore, { ids: [line.id], ignored: false }, { done: '已恢复，等待核对' }),
            },
          ]}
        />
      ),
    },
  ];
  return (
    <DataTable size="small" query={query} what="银行流水" columns={columns} empty="还没有处理过的流水" />
  );
}
