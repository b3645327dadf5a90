import { formatSize } from '@qmc/contract';
import { Cards, Facts, Pager, sized, Table } from '@qmc/outlet';
import type { SiteSection } from '@qmc/outlet';
import { publicIssue, publicIssues } from './feeds';

const PATH = 'magazines';
const ON_A_PAGE = 24;

export const magazineSection: SiteSection = {
  path: PATH,
  label: '期刊',
  position: 40,
  async entries(visit, query) {
    const { content, totalElements } = await publicIssues(visit, query);
    return {
      content: content.map(({ id, title, theme }) => ({ path: `${PATH}/${id}`, title, note: theme })),
      totalElements,
    };
  },
  async list(visit) {
    const { content, totalElements } = await publicIssues(visit, {
      q: visit.q,
      page: visit.page,
      size: ON_A_PAGE,
    });
    const cards = content.map(({ id, title, theme, coverUrl }) => ({
      path: `${PATH}/${id}`,
      title,
      note: theme,
      picture: coverUrl && sized(`${visit.base}/${PATH}/${id}/cover`, 'card'),
    }));
    return {
      body: (
        <>
          <Cards visit={visit} cards={cards} shape={210 / 285} />
          <Pager visit={visit} total={totalElements} size={ON_A_PAGE} />
        </>
      ),
    };
  },
  async one(visit, id) {
    const issue = await publicIssue({ id }, visit);
    const folder = `${visit.base}/${PATH}/${id}`;
    const rows = issue.contents.map(({ column, title, author, page, pdfPage }) => ({
      栏目: column,
      标题: <a href={`${folder}/file#page=${pdfPage}`}>{title}</a>,
      作者: author,
      页码: page,
    }));
    const whole = <a href={`${folder}/file`}>{`阅读全文（PDF，${formatSize(issue.bytes)}）`}</a>;
    return {
      title: issue.title,
      description: issue.theme,
      picture: issue.coverUrl && `${PATH}/${id}/cover`,
      body: (
        <>
          {issue.coverUrl && (
            <img className="cover" src={sized(`${folder}/cover`, 'card')} alt="封面" width={200} />
          )}
          <Facts
            facts={{
              本期主题: issue.theme,
              出版日期: issue.date,
              ISSN: issue.issn,
              国内刊号: issue.cn,
              全文: whole,
            }}
          />
          {rows.length > 0 && <Table label="目录" rows={rows} prose={['标题', '作者']} />}
        </>
      ),
    };
  },
};
