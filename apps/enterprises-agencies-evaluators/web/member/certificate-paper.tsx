import { formatDate, today } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { PaperDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { printMemberships } from '../../contract';

const STYLE = `
.membership { display: flex; flex-direction: column; justify-content: space-around; box-sizing: border-box; height: 260mm; padding: 20mm 18mm; border: 4mm double #a67c2e; color: #000; font-size: 16pt; line-height: 2; text-align: center; overflow-wrap: anywhere }
.membership + .membership { break-before: page }
.membership h1 { margin: 0; color: #a01c1c; font-size: 40pt; letter-spacing: 0.3em; text-indent: 0.3em }
.membership strong { display: block; font-size: 22pt }
.membership footer { text-align: right }
@media screen { .membership { height: 150mm; margin-bottom: 12px; padding-block: 4mm } }
@media print { @page { @bottom-center { content: none } } }`;

const inWords = (day: string): string => formatDate(day, 'YYYY年MM月DD日');

export function CertificatePaper({ ids, onClose }: { ids: string[]; onClose: () => void }): ReactNode {
  const query = useQuery(printMemberships, { ids }, { quiet: true });
  return (
    <PaperDialog what="会员证书" query={query} onClose={onClose}>
      {({ issuer, members }) => (
        <>
          <style>{STYLE}</style>
          {members.map(({ name, number, tier, joinedOn }) => (
            <article key={number} className="membership">
              <h1>会员证书</h1>
              <div>
                <strong>{name}</strong>经批准，为{issuer}会员。特发此证。
              </div>
              <div style={{ fontSize: '13pt' }}>
                <div>会员编号：{number}</div>
                {tier && <div>会员级别：{tier}</div>}
                {joinedOn && <div>入会日期：{inWords(joinedOn)}</div>}
              </div>
              <footer>
                {issuer}
                <br />
                {inWords(today())}
              </footer>
            </article>
          ))}
        </>
      )}
    </PaperDialog>
  );
}
