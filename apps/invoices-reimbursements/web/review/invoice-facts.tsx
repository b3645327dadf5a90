import { fieldOf, valueOf } from '@qmc/records/contract';
import { FieldText } from '@qmc/records/web';
import { Alert, theme } from 'antd';
import { Fragment } from 'react';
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
  const spaced = { marginBottom: 8, overflowWrap: 'anywhere' } as const;
  return (
    <>
      {record.reason && (
        <Alert
          type="error"
          style={spaced}
          title={`${record.status === 'void' ? '作废' : '驳回'}原因：${record.reason}`}
        />
      )}
      {warnings.length > 0 && (
        <Alert
          type="warning"
          style={spaced}
          title={
            <ul aria-label="提醒" style={{ margin: 0, paddingInlineStart: 16 }}>
              {warnings.map(({ message }) => (
                <li key={message}>{message}</li>
              ))}
            </ul>
          }
        />
      )}
      <dl style={{ display: 'grid', gridTemplateColumns: 'max-content 1fr', gap: '4px 12px', margin: 0 }}>
        {names.map((name) => (
          <Fragment key={name}>
            <dt style={{ color: token.colorTextDescription }}>{fieldOf(invoice, name).label}</dt>
            <dd
              style={{
                margin: 0,
                whiteSpace: 'pre-wrap',
                overflowWrap: 'anywhere',
                fontWeight: name === 'gross' ? 600 : undefined,
                background: doubted.includes(name) ? token.colorWarningBg : undefined,
              }}
            >
              <FieldText type={invoice} record={record} name={name} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
