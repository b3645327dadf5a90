import { fenOf, formatDate, today } from '@qmc/contract';
import type { CSSProperties, ReactNode } from 'react';
import { capitalAmount } from '../../contract';
import type { Trail } from '../../contract';
import { yuan } from '../amounts';
import type { Sheet } from './editor-values';

const CELL: CSSProperties = { border: '1px solid #000', padding: '1.6mm 2mm', overflowWrap: 'anywhere' };
const HEAD: CSSProperties = { ...CELL, fontWeight: 400, whiteSpace: 'nowrap', textAlign: 'center' };
const FIGURE: CSSProperties = { ...CELL, textAlign: 'right', whiteSpace: 'nowrap' };
const TABLE: CSSProperties = {
  width: '100%',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  marginBottom: '3mm',
};
const SIGNERS = {
  submit: '报销人',
  endorse: '部门审批',
  approve: '财务审批',
  ratify: '领导审批',
  pay: '出纳',
};

/** What was done since the form last went back, so an approval that no longer holds is never printed. */
function standing(trail: Trail): Trail {
  const start = trail.findLastIndex(({ action }) => action === 'withdraw' || action === 'reject');
  const reassigned = trail.findLastIndex(({ action }) => action === 'reassign');
  return trail.filter(({ action }, index) => index > start && (action === 'submit' || index > reassigned));
}

function Pairs({
  rows,
}: {
  rows: (readonly [label: string, text: string | null | undefined])[][];
}): ReactNode {
  return (
    <table style={TABLE}>
      <colgroup>
        {['22mm', 'auto', '22mm', 'auto'].map((width, index) => (
          <col key={index} style={{ width }} />
        ))}
      </colgroup>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.flatMap(([label, text]) => [
              <th key={label} scope="row" style={HEAD}>
                {label}
              </th>,
              <td key={`${label}:`} colSpan={row.length === 1 ? 3 : 1} style={CELL}>
                {text}
              </td>,
            ])}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A browser repeats a table's head on each printed page. */
function EveryPage({ head, children }: { head: ReactNode; children: ReactNode }): ReactNode {
  return (
    <table role="presentation" style={{ ...TABLE, marginBottom: 0 }}>
      <thead>
        <tr>
          <td>{head}</td>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td>{children}</td>
        </tr>
      </tbody>
    </table>
  );
}

/** The A4 报销单, in black on white whatever the theme. */
export function PaperForm({ sheet: { form, reviews, allowances, trail } }: { sheet: Sheet }): ReactNode {
  const { labels } = form;
  const steps = standing(trail);
  const items = [
    ...reviews.map(({ invoice }) => [
      [invoice.code, invoice.number].filter(Boolean).join(' '),
      invoice.issueDate,
      invoice.sellerName,
      invoice.labels.category,
      invoice.gross,
    ]),
    ...allowances.map(({ name, amount }) => ['无票补助', null, name, null, amount]),
  ];
  return (
    <article style={{ background: '#fff', color: '#000', fontSize: '9.5pt', lineHeight: 1.4 }}>
      <p style={{ margin: 0, textAlign: 'center', fontSize: '12pt' }}>{labels.companyId}</p>
      <h2
        style={{
          margin: '1mm 0 3mm',
          textAlign: 'center',
          fontSize: '18pt',
          letterSpacing: '2mm',
          color: 'inherit',
        }}
      >
        费用报销单
      </h2>
      <EveryPage
        head={
          <p style={{ display: 'flex', justifyContent: 'space-between', margin: '0 0 1mm' }}>
            <span>单号：{form.number}</span>
            <span>状态：{labels.status}</span>
            <span>附发票 {reviews.length} 张</span>
            <span>日期：{form.submittedOn ?? today()}</span>
          </p>
        }
      >
        <Pairs
          rows={[
            [
              ['部门', labels.departmentId],
              ['报销人', labels.claimantId],
            ],
            [['报销事由', form.purpose]],
            ...(form.projectId ? [[['经费项目', labels.projectId] as const]] : []),
          ]}
        />
        <table style={TABLE}>
          <thead>
            <tr>
              {Object.entries({
                发票号码: '46mm',
                开票日期: '24mm',
                销售方或项目: 'auto',
                费用类别: '24mm',
                '金额（元）': '27mm',
              }).map(([label, width]) => (
                <th key={label} scope="col" style={{ ...HEAD, width }}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map((cells, index) => (
              <tr key={index} style={{ breakInside: 'avoid' }}>
                {cells.map((text, column) => (
                  <td key={column} style={column === cells.length - 1 ? FIGURE : CELL}>
                    {column === cells.length - 1 ? yuan(text) : text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div style={{ breakInside: 'avoid' }}>
          <Pairs
            rows={[
              [
                ['自付金额', yuan(form.waived)],
                ['报销金额', `¥${yuan(form.amount)}`],
              ],
              [['金额大写', `人民币${capitalAmount(fenOf(form.amount))}`]],
              [
                ['冲抵借款', yuan(form.advance)],
                ['应付金额', `¥${yuan(form.payable)}`],
              ],
              [
                ['收款户名', form.payeeName],
                ['收款账号', form.payeeAccount],
              ],
              [['开户银行', form.payeeBank]],
              [
                ['付款日期', form.paidOn],
                ['凭证号', form.voucherNumber],
              ],
            ]}
          />
          <table style={TABLE}>
            <tbody>
              <tr>
                {Object.entries(SIGNERS)
                  .filter(([action]) => action !== 'ratify' || form.leaderId)
                  .map(([action, label]) => {
                    const step = steps.findLast((each) => each.action === action);
                    return (
                      <td key={action} style={{ ...CELL, height: '24mm', verticalAlign: 'top' }}>
                        {label}：{step?.actorName}
                        {step?.onBehalfOf && `（代${step.onBehalfOf}）`}
                        <div>{step && formatDate(step.at, 'YYYY-MM-DD')}</div>
                      </td>
                    );
                  })}
              </tr>
            </tbody>
          </table>
        </div>
      </EveryPage>
    </article>
  );
}
