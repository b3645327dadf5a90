import { quantityOf, today } from '@qmc/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { PaperDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { selectYear } from '../../contract';
import type { YearReport } from '../../contract';
import { changeInWords, groupsOf, scopeInWords, valueInWords } from './year-words';

const STYLE = `
.year-paper { color: #000; font-size: 10pt }
.year-paper h1 { margin: 0; font-size: 18pt; text-align: center }
.year-paper > p { text-align: center }
.year-paper section { margin-top: 10pt; break-inside: avoid }
.year-paper table { width: 100%; border-collapse: collapse; table-layout: fixed }
.year-paper :is(th, td) { padding: 2pt 4pt; border-bottom: 0.5pt solid #999; font-weight: 400; text-align: right }
.year-paper thead th { border-bottom: 1pt solid #000; font-weight: 600 }
.year-paper tr > :first-child { width: 32%; text-align: left }
.year-paper tr > :last-child { width: 28% }
.year-paper small { display: block; color: #444; font-size: 8pt }
.year-paper section p { margin: 4pt 0 0; font-size: 9pt }`;

function Sheet({ report }: { report: YearReport }): ReactNode {
  const { user } = useSession();
  const { year } = report;
  return (
    <div className="year-paper">
      <style>{STYLE}</style>
      <h1>{year} 年度统计报告</h1>
      <p>
        {scopeInWords(report)}
        <small>
          {user.unitName} {user.name} 于 {today()} 制表，含其数据范围内的记录
        </small>
      </p>
      {groupsOf(report).map(([group, lines]) => (
        <section key={group}>
          <table>
            <thead>
              <tr>
                <th>{group}</th>
                <th>{year} 年</th>
                <th>{year - 1} 年</th>
                <th>增减</th>
              </tr>
            </thead>
            <tbody>
              {lines.map((line) => (
                <tr key={line.label}>
                  <th scope="row">
                    {line.label}
                    <small>{line.note}</small>
                  </th>
                  {line.years.map(({ value }, index) => (
                    <td key={index}>{valueInWords(value, line.unit)}</td>
                  ))}
                  <td>{changeInWords(line)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {lines.flatMap((line) =>
            line.breakdowns
              .filter(({ parts }) => parts.length > 0)
              .map(({ label, parts }) => (
                <p key={line.label + label}>
                  <strong>
                    {line.label}
                    {label}：
                  </strong>
                  {parts.map((part) => `${part.label} ${quantityOf(part)}`).join('，')}。
                </p>
              )),
          )}
        </section>
      ))}
    </div>
  );
}

export function YearPaper({ year, onClose }: { year: number; onClose: () => void }): ReactNode {
  const query = useQuery(selectYear, { year, detailed: true }, { quiet: true });
  return (
    <PaperDialog what="年度报告" query={query} onClose={onClose}>
      {(report) => <Sheet report={report} />}
    </PaperDialog>
  );
}
