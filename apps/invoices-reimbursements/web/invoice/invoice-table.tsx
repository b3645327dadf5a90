import { datedFileName } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { FieldName, ListState } from '@qmc/records/contract';
import { ListFrame, useListScreen } from '@qmc/records/web';
import { useDownload, useFeedback, useQuery, useSession, useTab } from '@qmc/shared/host';
import { Muted, onDemand, useBusy } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { exportOriginals, invoice, invoiceApi, PAGES, selectTotals } from '../../contract';
import type { Invoice } from '../../contract';
import { yuan } from '../amounts';
import { useInvoiceActions } from './use-invoice-actions';

const InvoiceOverview = onDemand(() => import('./invoice-overview'), 'InvoiceOverview');

const VIEWS = Object.entries(invoice.fields.status.options).map(([status, name]) => ({
  name,
  search: writeListAddress({ filters: { status } }),
}));

function Totals({ search }: { search: Pick<ListState, 'keyword' | 'filters'> }): ReactNode {
  const { data, current, error } = useQuery(selectTotals, search, { quiet: true });
  return (
    <p role="status" aria-label="合计" style={{ margin: '0 0 8px', minHeight: 22 }}>
      {error && <Muted>合计加载失败：{error.msg}</Muted>}
      {data && current && (
        <>
          <Muted>合计（不含已作废）</Muted> {data.count} 张，价税合计 <strong>{yuan(data.gross)}</strong>{' '}
          元，税额 {yuan(data.tax)} 元，其中可抵扣 {yuan(data.deductible)} 元
        </>
      )}
    </p>
  );
}

interface Props {
  fixed?: ListState['filters'];
  filters: readonly FieldName<typeof invoice>[];
  columns: readonly FieldName<typeof invoice>[];
}

export function InvoiceTable({ fixed, filters, columns }: Props): ReactNode {
  const { can } = useSession();
  const tab = useTab();
  const download = useDownload();
  const { success } = useFeedback();
  const screen = useListScreen(invoiceApi, fixed);
  const { edit, claim, declared, element } = useInvoiceActions(screen.clear);
  const [zipping, alone] = useBusy();
  const [mayAdd, mayExport] = [can(permissionOf(invoice, 'add')), can(permissionOf(invoice, 'export'))];

  const ticked = screen.selection.records.map(({ id }) => id);
  const zip = (): void =>
    alone(async () => {
      const fileName = datedFileName('发票原件', 'zip');
      await download(exportOriginals, ticked.length > 0 ? { ids: ticked } : screen.list.search, fileName);
      success(`已导出 ${fileName}`);
    });
  const all = (records: Invoice[]): (RowAction | false)[] => [claim(records), ...declared(records)];

  return (
    <ListFrame
      screen={screen}
      searchHint="号码、销售方或用途"
      filters={filters}
      columns={columns}
      views={VIEWS}
      summary={<Totals search={screen.list.search} />}
      buttons={
        <>
          {mayExport && !screen.list.state.bin && (
            <Button loading={zipping} onClick={zip}>
              {ticked.length > 0 ? '导出所选原件' : '导出原件'}
            </Button>
          )}
        </>
      }
      adding={mayAdd && { label: '录入发票', run: () => tab.open(PAGES.entry), advice: '，把发票文件拖进来' }}
      mainAction={(record) => edit(record) || claim([record])}
      moreActions={all}
      detail={{
        overview: (record) => <InvoiceOverview record={record} />,
        actionsOf: (record) => [...all([record]), edit(record)],
      }}
    >
      {element}
    </ListFrame>
  );
}
