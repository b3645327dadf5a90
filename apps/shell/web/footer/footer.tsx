import type { ReactNode } from 'react';
import type { Site } from '../../contract';
import './footer.css';

interface Props {
  site: Pick<Site, 'footerTxt' | 'caseNumber' | 'caseNumbers'>;
}

/** Until its number is set, each link names the register that it leads to. */
export function Footer({ site: { footerTxt, caseNumber, caseNumbers } }: Props): ReactNode {
  const policeCode = /\d{14}/.exec(caseNumbers)?.[0];
  const outside = { target: '_blank', rel: 'noopener noreferrer' };
  return (
    <footer className="footer">
      <span>{footerTxt}</span>
      <a
        {...outside}
        href={`https://beian.mps.gov.cn/#/query/webSearch${policeCode ? `?code=${policeCode}` : ''}`}
      >
        {caseNumbers || '公安备案查询'}
      </a>
      <a {...outside} href="https://beian.miit.gov.cn/">
        {caseNumber || 'ICP 备案查询'}
      </a>
    </footer>
  );
}
