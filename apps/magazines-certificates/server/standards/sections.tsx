import {
  Attachments,
  contactLines,
  Entries,
  Facts,
  Note,
  Nothing,
  Pager,
  Panel,
  SearchForm,
  Table,
} from '@qmc/outlet';
import type { SiteSection } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import { publishedStandards, standardInPublicity, standardsInPublicity } from './feeds';

/** These two announce what is decided. */
const WITHOUT_COMMENTS = ['release', 'abolition'];

const publicity: SiteSection = {
  path: 'standards',
  label: '标准公示',
  group: '公示',
  position: 11,
  async entries(visit, query) {
    const { content, totalElements } = await standardsInPublicity(visit, query);
    const entries = content.map(({ id, title, publicity: { name, startsOn, endsOn } }) => ({
      path: `standards/${id}`,
      title,
      tag: name,
      note: `公示期 ${startsOn} 至 ${endsOn}`,
    }));
    return { content: entries, totalElements };
  },
  async teaser(visit) {
    const found = await publicity.entries?.(visit, { size: 1 });
    return (
      <Panel title="标准公示" more={`${visit.base}/standards`}>
        <Entries visit={visit} entries={found?.content ?? []} />
      </Panel>
    );
  },
  async one(visit, id) {
    const found = await standardInPublicity(visit, id, `${visit.base}/standards`);
    const { publicity: period, contact } = found;
    const { site } = visit;
    const own = contactLines(contact);
    const ways = own.length > 0 ? [contact.name && `联系人：${contact.name}`, ...own] : contactLines(site);
    return {
      title: `《${found.title}》${period.name}`,
      description: found.summary,
      body: (
        <>
          <p className="byline">{`公示期 ${period.startsOn} 至 ${period.endsOn}`}</p>
          <Facts
            facts={{
              标准编号: found.standardNumber,
              项目编号: found.projectNumber,
              制修订: found.kind,
              阶段: found.stage,
              起草单位: found.drafters,
              主要内容: found.summary,
              代替标准: found.replaces,
              实施日期: found.effectiveOn,
            }}
          />
          <Attachments files={found.attachments} />
          {!WITHOUT_COMMENTS.includes(period.type) && (
            <Note title="如何提出意见">
              <p>{`请在 ${period.endsOn} 当天或之前书面提出，写明条款号、修改意见和理由，以及您的姓名或单位和联系方式。`}</p>
              {ways.map((line) => line && <p key={line}>{line}</p>)}
            </Note>
          )}
        </>
      ),
    };
  },
};

const CATALOGUE = 'published-standards';

const catalogue: SiteSection = {
  path: CATALOGUE,
  label: '团体标准',
  position: 30,
  async entries(visit, query) {
    const { content, totalElements } = await publishedStandards(visit, query);
    return {
      content: content.map(({ id, title, standardNumber }) => ({
        path: `${CATALOGUE}/${id}`,
        title,
        note: standardNumber,
      })),
      totalElements,
    };
  },
  async list(visit) {
    const { content, totalElements } = await publishedStandards(visit, { q: visit.q, page: visit.page });
    const rows = content.map((each) => ({
      标准编号: each.standardNumber,
      标准名称: <a href={`${visit.base}/${CATALOGUE}/${each.id}`}>{each.title}</a>,
      发布日期: each.publishedOn,
      实施日期: each.effectiveOn,
    }));
    return {
      body: (
        <>
          <SearchForm visit={visit} path={CATALOGUE} label="标准名称或编号" />
          {rows.length > 0 ? (
            <Table label="现行的团体标准" rows={rows} prose={['标准名称']} />
          ) : (
            <Nothing visit={visit} />
          )}
          <Pager visit={visit} total={totalElements} />
        </>
      ),
    };
  },
  async one(visit, id) {
    const [found] = (await publishedStandards(visit, { id })).content;
    if (!found) throw new Refusal(404, '没有这项标准，或者它已经废止');
    const facts = {
      标准编号: found.standardNumber,
      发布日期: found.publishedOn,
      实施日期: found.effectiveOn,
      代替标准: found.replaces,
      起草单位: found.drafters,
      主要内容: found.summary,
    };
    return { title: found.title, description: found.summary, body: <Facts facts={facts} /> };
  },
};

export const standardSections = [publicity, catalogue];
