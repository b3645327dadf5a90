import type { Measure } from '@qmc/records/contract';
import { useTab } from '@qmc/shared/host';
import { DataTable, LinkButton, Panel } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { theme } from 'antd';
import type { ReactNode } from 'react';

export function MeasureCard({ measure: { label, unit, parts } }: { measure: Measure }): ReactNode {
  const { token } = theme.useToken();
  const { open } = useTab();
  const columns: Column<Measure['parts'][number]>[] = [
    {
      title: '类别',
      cell: ({ label: name, address }) =>
        address ? <LinkButton onClick={() => open(address)}>{name}</LinkButton> : name,
    },
    { title: '样本数', width: 72, align: 'right', dataIndex: 'count' },
    { title: '数值', width: 84, align: 'right', cell: ({ value }) => `${value} ${unit}` },
  ];
  return (
    <Panel style={{ paddingBlock: 12 }}>
      <h3 style={{ margin: '0 0 4px', fontSize: token.fontSize }}>{label}</h3>
      <DataTable
        rowKey={({ label: name, address }) => address ?? name}
        columns={columns}
        rows={parts}
        pageSize={10}
        empty="这段时间还没有可以计算的记录"
      />
    </Panel>
  );
}
