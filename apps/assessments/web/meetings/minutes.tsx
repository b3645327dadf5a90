import { useQuery } from '@qmc/shared/host';
import { PaperDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { resultInWords, selectSheet, tallyOf, VOTES } from '../../contract';
import type { Sheet } from '../../contract';

const STYLE = `
.minutes { color: #000; font-size: 11pt; line-height: 1.6; overflow-wrap: anywhere }
.minutes h1 { font-size: 16pt; text-align: center; margin: 0 0 12pt }
.minutes h2 { font-size: 11pt; margin: 12pt 0 0 }
.minutes p { margin: 2pt 0; white-space: pre-wrap }
.minutes section { break-inside: avoid }
.minutes table { width: 100%; border-collapse: collapse; margin: 4pt 0 }
.minutes th, .minutes td { border: 1px solid #000; padding: 2pt 6pt; text-align: start; font-weight: 400 }`;

function Minutes({ sheet: { meeting: held, experts, rows } }: { sheet: Sheet }): ReactNode {
  return (
    <article className="minutes">
      <style>{STYLE}</style>
      <h1>
        {held.name}纪要{held.status === 'planned' && '（草稿，尚未决定）'}
      </h1>
      <p>
        {[`时间：${held.heldOn}`, held.place && `地点：${held.place}`, held.chair && `主持人：${held.chair}`]
          .filter(Boolean)
          .join('\u2003')}
      </p>
      <p>
        评审专家：
        {experts.map(({ name, employer }) => (employer ? `${name}（${employer}）` : name)).join('、')}
      </p>
      <p>
        会议评审了 {rows.length} 个项目
        {rows.some(({ result }) => result) && `：${tallyOf(rows.map(({ result }) => result))}`}。
      </p>
      {rows.map((row, index) => (
        <section key={row.assessmentId}>
          <h2>
            {index + 1}. {row.name}（{row.number}）
          </h2>
          <p>
            {row.summary}。认证范围：{row.scope ?? '—'}。评估组：{row.team ?? '—'}。
          </p>
          <table>
            <thead>
              <tr>
                <th style={{ width: '6em' }}>专家</th>
                <th style={{ width: '6em' }}>表决</th>
                <th>意见或回避原因</th>
              </tr>
            </thead>
            <tbody>
              {row.opinions.map(({ expertId, vote, comment }, at) => (
                <tr key={expertId}>
                  <td>{experts[at]?.name}</td>
                  <td>{vote && VOTES[vote]}</td>
                  <td>{comment}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p>
            票数：{tallyOf(row.opinions.map(({ vote }) => vote)) || '—'}。<b>结论：{resultInWords(row)}。</b>
            {row.reason}
          </p>
        </section>
      ))}
      <section>
        {held.remark && (
          <>
            <h2>其他事项</h2>
            <p>{held.remark}</p>
          </>
        )}
        <h2>专家签名</h2>
        <p style={{ lineHeight: 3 }}>
          {experts.map(({ id, name }) => (
            <span key={id} style={{ display: 'inline-block', width: '33%' }}>
              {name}：＿＿＿＿＿＿
            </span>
          ))}
        </p>
        {held.labels.decidedBy && <p>决定人：{held.labels.decidedBy}</p>}
      </section>
    </article>
  );
}

export function MinutesDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useQuery(selectSheet, { id }, { quiet: true });
  return (
    <PaperDialog what="会议纪要" query={query} onClose={onClose}>
      {(sheet) => <Minutes sheet={sheet} />}
    </PaperDialog>
  );
}
