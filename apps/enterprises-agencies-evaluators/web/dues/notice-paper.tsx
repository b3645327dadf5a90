import { formatDate, groupYuan, today } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { PaperDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { duesNoticeApi } from '../../contract';
import type { ChosenBills } from '../../contract';

const STYLE = `
.dues-notice { padding: 10mm; color: #000; font-size: 12pt; line-height: 1.9 }
.dues-notice + .dues-notice { break-before: page }
.dues-notice h1 { margin: 0 0 16pt; font-size: 22pt; letter-spacing: 0.2em; text-align: center }
.dues-notice p { margin: 6pt 0; white-space: pre-wrap; overflow-wrap: anywhere }
.dues-notice table { width: 100%; margin: 10pt 0; border-collapse: collapse; font-size: 10.5pt }
.dues-notice :is(th, td) { padding: 2pt 6pt; border: 0.5pt solid #000; text-align: right }
.dues-notice footer { margin-top: 48pt; text-align: right }`;

/** A page for each member. */
export function NoticePaper({ chosen, onClose }: { chosen: ChosenBills; onClose: () => void }): ReactNode {
  const query = useQuery(duesNoticeApi.print, chosen, { quiet: true });
  return (
    <PaperDialog what="缴费通知书" query={query} onClose={onClose}>
      {({ issuer, account, demands }) => (
        <>
          <style>{STYLE}</style>
          {demands.map(({ memberId, name, total, bills }) => (
            <article key={memberId} className="dues-notice">
              <h1>缴费通知书</h1>
              <p>{name}：</p>
              <p style={{ textIndent: '2em' }}>
                根据章程和会费标准，请缴纳以下会费，合计 <strong>{groupYuan(total)} 元</strong>。
              </p>
              <table>
                <thead>
                  <tr>
                    {['年度', '会费（元）', '减免（元）', '已缴（元）', '应缴（元）', '缴费截止日'].map(
                      (title) => (
                        <th key={title}>{title}</th>
                      ),
                    )}
                  </tr>
                </thead>
                <tbody>
                  {bills.map(({ id, year, amount, waived, paid, balance, dueOn }) => (
                    <tr key={id}>
                      {[year, ...[amount, waived, paid, balance].map(groupYuan), dueOn].map((text, index) => (
                        <td key={index}>{text}</td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
              {account && <p>{account}</p>}
              <p>汇款时请注明会员名称和年度。如已缴纳，请忽略本通知。</p>
              <footer>
                {issuer}
                <br />
                {formatDate(today(), 'YYYY年MM月DD日')}
              </footer>
            </article>
          ))}
        </>
      )}
    </PaperDialog>
  );
}
