import { fieldOf, valueOf } from '@qmc/records/contract';
import { FieldText } from '@qmc/records/web';
import { Callout, Facts, PLAIN_LIST } from '@qmc/ui';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import { invoice } from '../../contract';
import type { Review } from '../../contract';

const ALWAYS = [
  'number',
  'typeId',
  'issueDate',
  'gross',
  'net',
  'tax',
  'sellerName',
  'buyerName',
  'category',
  'claimantId',
  'departmentId',
];
const ORDER = [
  ...['number', 'code', 'typeId', 'issueDate', 'gross', 'net', 'tax', 'reversesNumber', 'reversesCode'],
  ...['sellerName', 'sellerTaxId', 'buyerName', 'buyerTaxId'],
  ...['category', 'remark', 'claimantId', 'departmentId', 'companyId'],
  ...['verification', 'verifiedOn', 'doubt', 'reimbursementId', 'paidOn'],
];

/** An invoice's warnings, then its fields, with those that a warning is about marked. */
export function InvoiceFacts({ review: { invoice: record, warnings } }: { review: Review }): ReactNode {
  const { token } = theme.useToken();
  const doubted = warnings.flatMap(({ fields }) => fields);
  const names = ORDER.filter((name) => ALWAYS.includes(name) || valueOf(record, name) !== null);
  const shown = (name: string): ReactNode => {
    const background = doubted.includes(name) ? token.colorWarningBg : undefined;
    return (
      <div style={{ fontWeight: name === 'gross' ? 600 : undefined, background }}>
        <FieldText type={invoice} record={record} name={name} />
      </div>
    );
  };
  return (
    <>
      {record.reason && (
        <Callout type="error">{`${record.status === 'void' ? '作废' : '驳回'}原因：${record.reason}`}</Callout>
      )}
      {warnings.length > 0 && (
        <Callout type="warning">
          <ul aria-label="提醒" style={PLAIN_LIST}>
            {warnings.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Callout>
      )}
      <Facts facts={names.map((name) => [fieldOf(invoice, name).label, shown(name)])} />
    </>
  );
}
