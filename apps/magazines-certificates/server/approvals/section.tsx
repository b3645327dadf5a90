import type { Page } from '@qmc/contract';
import { contactLines, Entries, Note, Pager, Panel, Table } from '@qmc/outlet';
import type { EntryQuery, SiteEntry, SiteSection, Visit } from '@qmc/outlet';
import type { ReactNode } from 'react';
import type { PublicApprovedList } from '../../contract';
import { approvedList, approvedLists } from './feeds';

const PATH = 'approved-lists';
const MOST_ROWS = 50;
/** Long scopes make for fewer rows, so that a page stays within its weight. */
const CHARACTERS = 6000;

async function entries(visit: Visit, query: EntryQuery): Promise<Page<SiteEntry>> {
  const { content, totalElements } = await approvedLists(visit, query);
  const lines = content.map(({ id, name, status, publicityFrom, publicityTo }) => ({
    path: `${PATH}/${id}`,
    title: name,
    tag: status === 'publicity' && '公示中',
    note: `公示期 ${publicityFrom} 至 ${publicityTo}`,
  }));
  return { content: lines, totalElements };
}

function HowToObject({ site, list }: { site: Visit['site']; list: PublicApprovedList }): ReactNode {
  if (list.status !== 'publicity')
    return (
      <Note title="公示已经结束">
        <p>
          {list.issuedOn ? `证书已于 ${list.issuedOn} 发出，现在的状态请以证书查询为准。` : '证书尚未发出。'}
        </p>
      </Note>
    );
  return (
    <Note title="如何提出异议">
      <p>{`对名单有异议的，请在 ${list.publicityTo} 当天或之前书面提出，写明企业名称、异议的事实和依据，以及您的姓名或单位和联系方式。`}</p>
      {[`受理单位：${site.name}`, ...contactLines(site)].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Note>
  );
}

export const approvalSection: SiteSection = {
  path: PATH,
  label: '名单公示',
  group: '公示',
  position: 10,
  entries,
  async teaser(visit) {
    const { content: latest } = await entries(visit, { size: 3 });
    const content = latest.filter(({ tag }, at) => at === 0 || tag);
    return (
      <Panel title="名单公示" more={`${visit.base}/${PATH}`}>
        <Entries visit={visit} entries={content} />
      </Panel>
    );
  },
  async one(visit, id) {
    const list = await approvedList({ id }, visit);
    const period = `${list.publicityFrom} 至 ${list.publicityTo}`;
    const length = list.entries.reduce((sum, { name, scope }) => sum + name.length + (scope?.length ?? 0), 1);
    const size = Math.min(MOST_ROWS, Math.ceil((CHARACTERS * (list.entries.length + 1)) / length));
    const first = visit.page * size;
    const rows = list.entries.slice(first, first + size).map((entry, at) => ({
      序号: first + at + 1,
      企业名称: (
        <>
          {entry.name}
          {entry.creditCode && (
            <>
              <br />
              <small>{entry.creditCode}</small>
            </>
          )}
        </>
      ),
      等级: entry.level,
      认证范围: entry.scope,
      评价机构: entry.agency,
      证书编号: entry.certificateNumber,
    }));
    return {
      title: `${list.name.replace(/(名单)?(公示)?$/, '')}名单公示`,
      description: `${list.scheme}，共 ${list.entries.length} 家，公示期 ${period}。`,
      body: (
        <>
          <p className="byline">
            <span>{list.scheme}</span>
            <span>公示期 {period}</span>
            <span>共 {list.entries.length} 家</span>
          </p>
          <Table label="名单" rows={rows} prose={['企业名称', '认证范围', '评价机构']} />
          <Pager visit={visit} total={list.entries.length} size={size} />
          <HowToObject site={visit.site} list={list} />
        </>
      ),
    };
  },
};
