import { Facts, Note, outletAddress, Pager, Panel, SearchForm, Table } from '@qmc/outlet';
import type { SiteSection, Visit } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import { toString as qrCode } from 'qrcode';
import type { ReactNode } from 'react';
import { checkPagePath } from '../../contract';
import type { PublicCertificate } from '../../contract';
import { lookUp } from './public-check';
import { searchCertificates } from './search-certificates';
import { checkedAt, factsOfCertificate, verdictOn } from './verdict';

const PATH = 'certificates';
const TONES: Partial<Record<string, string>> = { valid: 'good', suspended: 'doubtful', revoked: 'bad' };

function toneOf(found: PublicCertificate): string {
  return (verdictOn(found).isUnsure ? 'doubtful' : TONES[found.status]) ?? '';
}

function Form({ visit }: { visit: Visit }): ReactNode {
  return <SearchForm visit={visit} path={PATH} label="证书编号、企业名称或统一社会信用代码" />;
}

function Miss({ visit: { q, site } }: { visit: Visit }): ReactNode {
  return (
    <Note title={`没有查到与“${q}”相符的证书`}>
      <p>证书编号和统一社会信用代码须完整无误；企业名称可以只输入一部分，改过名的企业也可以用原名查。</p>
      <p>
        这里只能查到本单位登记的证书。如果您手上有证书却查不到，请向发证机构核实
        {site.landline && `，或致电 ${site.landline}`}。
      </p>
    </Note>
  );
}

async function resultsOf(visit: Visit): Promise<ReactNode> {
  const { q, page, base } = visit;
  if (!q) return <p>可以查到每张证书现在的状态。投标等需要留证时，请打开查到的证书，打印或截图。</p>;
  const { content, totalElements } = await searchCertificates(visit, { q, page });
  const rows = content.map((found) => ({
    证书编号: <a href={`${base}/${PATH}/${found.id}`}>{found.number}</a>,
    状态: <strong className={toneOf(found)}>{verdictOn(found).heading}</strong>,
    获证企业: found.holderName,
    认证方案: found.scheme,
    等级: found.level,
    发证日期: found.issuedOn,
    有效期至: found.expiresOn,
  }));
  return (
    <>
      {totalElements === 0 ? (
        <Miss visit={visit} />
      ) : (
        <>
          <p>{`“${q}”查到 ${totalElements} 张证书。点击编号可以查看详情并打印。`}</p>
          <Table label="查到的证书" rows={rows} prose={['获证企业', '认证方案']} />
        </>
      )}
      <Pager visit={visit} total={totalElements} />
      <small>{checkedAt()}</small>
    </>
  );
}

export const certificateSection: SiteSection = {
  path: PATH,
  label: '证书查询',
  position: 20,
  teaser: (visit) =>
    Promise.resolve(
      <Panel title="证书查询">
        <SearchForm visit={visit} path={PATH} label="证书编号、企业名称或信用代码" />
      </Panel>,
    ),
  async list(visit) {
    const results = await resultsOf(visit).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      void visit.reply.status(error.status);
      return (
        <Note title="没有得到结果">
          <p>{error.message}</p>
        </Note>
      );
    });
    return {
      description: '按证书编号、企业名称或统一社会信用代码，查询证书现在的状态。',
      isLive: visit.q !== '',
      body: (
        <>
          <Form visit={visit} />
          {results}
        </>
      ),
    };
  },
  async one(visit, id) {
    const found = await lookUp(visit, { id });
    const { heading, lines } = verdictOn(found);
    const code = await qrCode((await outletAddress(visit)) + checkPagePath(id), {
      type: 'svg',
      margin: 2,
      errorCorrectionLevel: 'L',
    });
    return {
      title: `证书 ${found.number}`,
      isLive: true,
      isUnlisted: true,
      description: `${found.holderName}：${found.scheme}`,
      body: (
        <>
          <div className={`verdict ${toneOf(found)}`}>
            <p>
              <strong>{heading}</strong>
              <br />
              {lines.join('，')}
              <small>{checkedAt()}</small>
              <small>{`信息来源：${visit.site.name}。扫码可以重新查验。`}</small>
            </p>
            <div aria-hidden dangerouslySetInnerHTML={{ __html: code }} />
          </div>
          <Facts
            facts={{
              ...factsOfCertificate(found),
              新证书: found.successor && (
                <a href={`${visit.base}/${PATH}/${found.successor.id}`}>{found.successor.number}</a>
              ),
            }}
          />
        </>
      ),
    };
  },
};
