import { readField } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, DataTable, DateInput, Dialog, FormDialog, LoadFailed, Muted } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Checkbox, Flex, Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { DELIVERY_DATES, deliveryApi, notice, noticeApi } from '../../contract';
import type { Delivered, Placement, Targets } from '../../contract';

type Platform = Targets['platforms'][number];
/** By platform id. */
type Plan = Partial<Record<string, Required<Placement>>>;

function planOf({ deliveries }: Delivered): Plan {
  return Object.fromEntries(
    deliveries.map(({ platformId, columnId, startsOn, endsOn, pinned }) => [
      platformId,
      { columnId, startsOn, endsOn, pinned },
    ]),
  );
}

function dateProblems(platforms: Platform[], plan: Plan): string[] {
  return platforms.flatMap(({ id, name }) =>
    (['startsOn', 'endsOn'] as const).flatMap((date) => {
      const { problem } = readField(DELIVERY_DATES[date], plan[id]?.[date]);
      return problem ? `${name}：${problem}` : [];
    }),
  );
}

interface Props {
  delivered: Delivered;
  targets: Targets;
  onClose: (done?: boolean) => void;
}

function Planner({ delivered, targets: { areas, platforms }, onClose }: Props): ReactNode {
  const [before] = useState(() => planOf(delivered));
  const [plan, setPlan] = useState(before);
  const [problems, setProblems] = useState<string[]>([]);
  const changed = platforms.filter(({ id }) => JSON.stringify(plan[id]) !== JSON.stringify(before[id]));

  const isOpen = ({ id, enabled, columns }: Platform): boolean =>
    id in before || (enabled && columns.length > 0);
  const tick = (chosen: Platform[], on: boolean): void => {
    // Platforms often name their columns alike, so a further one starts with the column that is in use.
    const used = platforms.flatMap(({ id, columns }) =>
      columns.filter((each) => each.id === plan[id]?.columnId),
    );
    const fresh = ({ columns }: Platform): Required<Placement> => ({
      columnId: (columns.find(({ name }) => name === used[0]?.name) ?? columns[0])?.id ?? '',
      startsOn: null,
      endsOn: null,
      pinned: false,
    });
    const entries = chosen.map((each) => [
      each.id,
      on ? (plan[each.id] ?? before[each.id] ?? fresh(each)) : undefined,
    ]);
    setPlan({ ...plan, ...(Object.fromEntries(entries) as Plan) });
  };
  const group = (key: string, label: string, members: Platform[], title?: string): ReactNode => {
    const ticked = members.filter(({ id }) => plan[id]).length;
    return (
      <Checkbox
        key={key}
        disabled={members.length === 0}
        checked={ticked > 0 && ticked === members.length}
        indeterminate={ticked > 0 && ticked < members.length}
        onChange={({ target }) => tick(members, target.checked)}
      >
        <span title={title}>{label}</span>
      </Checkbox>
    );
  };
  const term = (
    title: string,
    width: number,
    input: (
      placed: Required<Placement>,
      set: (change: Partial<Placement>) => void,
      label: string,
      row: Platform,
    ) => ReactNode,
  ): Column<Platform> => ({
    title,
    width,
    cell: (row) => {
      const placed = plan[row.id];
      return (
        placed &&
        input(
          placed,
          (change) => setPlan({ ...plan, [row.id]: { ...placed, ...change } }),
          `${row.name}的${title}`,
          row,
        )
      );
    },
  });
  const date = (name: keyof typeof DELIVERY_DATES, placeholder: string): Column<Platform> =>
    term(DELIVERY_DATES[name].label, 170, (placed, set, label) => (
      <DateInput
        aria-label={label}
        placeholder={placeholder}
        value={placed[name]}
        onChange={(text) => set({ [name]: text || null })}
      />
    ));

  const columns: Column<Platform>[] = [
    {
      title: '平台',
      onCell: () => ({ style: { height: 49 } }),
      cell: (row) => (
        <Checkbox
          disabled={!isOpen(row)}
          checked={Boolean(plan[row.id])}
          onChange={({ target }) => tick([row], target.checked)}
        >
          {row.name}
          {row.enabled ? row.columns.length === 0 && '（还没有栏目）' : '（已停用）'}
        </Checkbox>
      ),
    },
    term('栏目', 170, ({ columnId }, set, label, row) => (
      <Select
        aria-label={label}
        style={{ width: 154 }}
        options={row.columns.map(({ id, name }) => ({ value: id, label: name }))}
        value={columnId}
        onChange={(value) => set({ columnId: value })}
      />
    )),
    date('startsOn', '发布时'),
    date('endsOn', '长期'),
    term('置顶', 56, ({ pinned }, set, label) => (
      <Checkbox
        aria-label={label}
        checked={pinned}
        onChange={({ target }) => set({ pinned: target.checked })}
      />
    )),
  ];
  const open = platforms.filter(isOpen);

  return (
    <FormDialog
      title={`投放${nameOf(notice, delivered.notice)}`}
      width={880}
      edited={changed.length > 0}
      aside={delivered.notice.status === 'published' && <Muted>通知已发布，保存后立即生效。</Muted>}
      onClose={onClose}
      onDone={() => onClose(true)}
      onSubmit={async (_values, call) => {
        const found = dateProblems(platforms, plan);
        setProblems(found);
        if (found.length > 0) return undefined;
        const put = changed.flatMap(({ id }) => plan[id] ?? []);
        const remove = changed.flatMap(({ id }) => (plan[id] ? [] : id));
        await call(noticeApi.actions.deliver, { id: delivered.notice.id, put, remove });
        return '已保存投放';
      }}
    >
      {problems.length > 0 && <Callout type="error">{problems.join('；')}</Callout>}
      <Flex gap="4px 8px" wrap role="group" aria-label="按区域选择" style={{ marginBottom: 8 }}>
        <Muted>按区域选择：</Muted>
        {group('all', '全部', open)}
        {areas.map(({ id, name, provinces }) =>
          group(
            id,
            name,
            open.filter(({ areaIds }) => areaIds.includes(id)),
            provinces,
          ),
        )}
      </Flex>
      <DataTable
        empty="还没有平台。请先在“平台信息”里添加平台和它的栏目。"
        columns={columns}
        rows={platforms}
      />
    </FormDialog>
  );
}

export function DeliverDialog({ id, onClose }: { id: string } & Pick<Props, 'onClose'>): ReactNode {
  const targets = useQuery(deliveryApi.targets, {}, { quiet: true });
  const found = useQuery(deliveryApi.selectList, { noticeId: id, size: 1 }, { quiet: true });
  // The plan starts from a fresh answer, never from the cache, and no later one may disturb it.
  const [start, setStart] = useState<Pick<Props, 'delivered' | 'targets'>>();
  const delivered = found.data?.content[0];
  if (start) return <Planner {...start} onClose={onClose} />;
  if (found.loading || targets.loading) return null;
  const error = found.error ?? targets.error;
  if (!error && delivered && targets.data) {
    setStart({ delivered, targets: targets.data });
    return null;
  }
  const retry = (): void => [found, targets].forEach(({ refetch }) => refetch());
  return (
    <Dialog title="投放通知" footer={null} onCancel={() => onClose()}>
      <LoadFailed what="投放" cause={error?.msg ?? '通知已被删除'} onRetry={retry} />
    </Dialog>
  );
}
