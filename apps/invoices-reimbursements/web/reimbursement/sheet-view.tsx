import { fenOf, formatMinute } from '@qmc/contract';
import { fieldOf, valueOf } from '@qmc/records/contract';
import { RecordValue } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Callout, DataTable, grid, LoadFailed, Muted, Toned, Waiting } from '@qmc/ui';
import { Flex, Tag, theme, Timeline } from 'antd';
import type { ReactNode } from 'react';
import { capitalAmount, reimbursement, reimbursementApi, selectSheet } from '../../contract';
import type { Invoice, Reimbursement, Review } from '../../contract';
import { yuan } from '../amounts';
import { ReviewView } from '../review/review-view';
import type { Sheet } from './editor-values';
import { INVOICE_COLUMNS } from './invoice-picker';

const FIELDS = [
  'purpose',
  'claimantId',
  'departmentId',
  'projectId',
  'companyId',
  'payeeName',
  'payeeBank',
  'payeeAccount',
  'payable',
  'waived',
  'advance',
  'paidOn',
  'voucherNumber',
];

function nextStep({ status, labels }: Reimbursement): string | undefined {
  const deputy = labels.deputyId ? `或其代理人${labels.deputyId}` : '';
  return {
    submitted: `等待${String(labels.approverId)}${deputy}审批`,
    endorsed: '等待财务审批',
    escalated: `等待${String(labels.leaderId)}${deputy}审批`,
    approved: '等待出纳付款',
  }[status];
}

function Items({ reviews, allowances }: Sheet): ReactNode {
  const reviewOf = ({ id }: Invoice): Review => reviews.find((each) => each.invoice.id === id) as Review;
  const warned = (each: Invoice): ReactNode => {
    const { length } = reviewOf(each).warnings;
    return length > 0 && <Toned tone="warning">{length} 项</Toned>;
  };
  return (
    <div>
      {reviews.length > 0 && (
        <DataTable
          cards
          size="small"
          columns={[
            ...INVOICE_COLUMNS.slice(0, -1),
            { key: 'warnings', title: '提醒', width: 64, cell: warned },
            ...INVOICE_COLUMNS.slice(-1),
          ]}
          rows={reviews.map(({ invoice }) => invoice)}
          expandable={{
            columnTitle: '原件',
            columnWidth: 48,
            expandRowByClick: true,
            expandedRowRender: (each) => <ReviewView review={reviewOf(each)} />,
          }}
        />
      )}
      {allowances.map(({ name, amount }, index) => (
        <Flex key={index} gap={8} align="baseline" style={{ padding: 8 }}>
          <Tag>无票</Tag>
          <span style={{ flex: 1, overflowWrap: 'anywhere' }}>{name}</span>
          {yuan(amount)}
        </Flex>
      ))}
    </div>
  );
}

/** A form with its invoices and its trail. Its fields come from `form`, which is what an action is taken with. */
export function SheetView({ form }: { form: Reimbursement }): ReactNode {
  const { token } = theme.useToken();
  const { data: sheet, error, refetch } = useQuery(selectSheet, { id: form.id }, { quiet: true });
  if (error) return <LoadFailed what="报销单" cause={error.msg} onRetry={refetch} />;
  if (!sheet) return <Waiting />;
  const next = nextStep(form);
  const trail = sheet.trail.map(({ at, actorName, action, label, note }) => ({
    color: action === 'reject' ? 'red' : 'blue',
    content: (
      <span style={{ overflowWrap: 'anywhere' }}>
        <Muted>{formatMinute(at)}</Muted> {actorName ?? '系统'} {label}
        {note && `：${note}`}
      </span>
    ),
  }));
  return (
    <Flex vertical gap={12}>
      {form.reason && <Callout type="error" flush>{`驳回原因：${form.reason}`}</Callout>}
      {sheet.warnings.map((text) => (
        <Callout key={text} type="warning" flush>
          {text}
        </Callout>
      ))}
      <dl style={{ ...grid(160, '8px 16px'), margin: 0 }}>
        {FIELDS.filter((name) => valueOf(form, name) !== null).map((name) => (
          <div key={name}>
            <dt style={{ color: token.colorTextDescription }}>{fieldOf(reimbursement, name).label}</dt>
            <dd style={{ margin: 0, overflowWrap: 'anywhere' }}>
              <RecordValue api={reimbursementApi} record={form} name={name} />
            </dd>
          </div>
        ))}
      </dl>
      <Items {...sheet} />
      <div style={{ textAlign: 'end', paddingInline: 8 }}>
        报销金额 <Muted>{capitalAmount(fenOf(form.amount))}</Muted> <strong>{yuan(form.amount)}</strong>
      </div>
      <section aria-label="审批记录">
        <h3 style={{ fontSize: 14 }}>审批记录</h3>
        <Timeline items={next ? [...trail, { color: 'gray', content: <Muted>{next}</Muted> }] : trail} />
      </section>
    </Flex>
  );
}
