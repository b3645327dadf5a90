import { sendHtml } from '@qmc/outlet';
import type { Refusal } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { ARTICLE_CSS } from '../../contract';
import type { SiteTables } from '../sites/tables';
import { ArticleBody } from './article';
import type { Article } from './article';

const PAGE_CSS = `
body { max-width: 760px; margin: 0 auto; padding: 0 16px; background: #fff; color: #1f1f1f;
  font: 16px/1.6 system-ui, 'PingFang SC', 'Microsoft YaHei', sans-serif; overflow-wrap: anywhere; }
a { color: #0b62c4; }
header, footer, .byline, small { color: #595959; font-size: 14px; }
header { padding: 12px 0; border-bottom: 1px solid #ddd; }
footer { margin-top: 32px; padding: 12px 0 24px; border-top: 1px solid #ddd; text-align: center; }
h1 { margin: 24px 0 8px; font-size: clamp(20px, 5vw, 26px); line-height: 1.4; text-align: center; }
.byline { margin: 0 0 20px; text-align: center; }
:is(.byline, footer) span { display: inline-block; margin: 0 8px; }
.cover { display: block; max-width: 100%; max-height: 360px; margin: 0 auto 20px; }
.summary { padding: 12px 16px; background: #f5f5f5; white-space: pre-line; }
.wide { overflow-x: auto; }
section h2 { margin: 24px 0 0; font-size: 16px; }
`;

type Publisher = Pick<SiteTables['platform'], 'name' | 'url' | 'icpNumber' | 'policeNumber'> & {
  columnName: string;
};

/** The body of a route that `produces` HTML: the plain page to share, and the console's preview of it. */
export function sendPage(call: Call, { site, ...article }: Article & { site?: Publisher }): string {
  const { title, summary } = article;
  return sendHtml(call, {
    title: site ? `${title} - ${site.name}` : title,
    description: summary,
    css: PAGE_CSS + ARTICLE_CSS,
    body: (
      <>
        {site && (
          <header>
            <a href={site.url} target="_top">
              {site.name}
            </a>{' '}
            › {site.columnName}
          </header>
        )}
        <main>
          <h1>{title}</h1>
          <ArticleBody article={article} />
        </main>
        {site && (
          <footer>
            {[site.name, site.icpNumber, site.policeNumber].map(
              (text, at) => text && <span key={at}>{text}</span>,
            )}
          </footer>
        )}
      </>
    ),
  });
}

export function sendRefusal(call: Call, { status, message }: Refusal): string {
  const title = status === 404 ? '这条通知不存在，或已不再公开' : message;
  return sendHtml(call, {
    title,
    css: PAGE_CSS,
    body: (
      <main>
        <h1>{title}</h1>
      </main>
    ),
  });
}
