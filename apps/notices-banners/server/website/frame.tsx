import { today } from '@qmc/contract';
import { contactLines, SearchForm, sendHtml, sized } from '@qmc/outlet';
import type { SitePage } from '@qmc/outlet';
import type { ReactNode } from 'react';
import { logoOf } from '../sites/outlet';
import { offered } from './navigation';
import type { SiteVisit } from './navigation';
import { siteStyle } from './style';

/** A page, and where it stands in the site. */
export interface PlacedPage extends SitePage {
  kind: 'home' | 'list' | 'detail';
  /** The path of its column or section. */
  under?: string;
}

export interface Frame {
  visit: SiteVisit;
  /** Its path in the site. */
  logo: string | undefined;
  isPreview: boolean;
}

function Head({
  frame: { visit, logo },
  page,
  column,
}: {
  frame: Frame;
  page: PlacedPage;
  column?: string;
}): ReactNode {
  const { site, base, address, path, q } = visit;
  const url = `${address}/${path}${visit.page > 0 ? `?page=${visit.page + 1}` : ''}`;
  const picture = page.picture ?? logo;
  const shared = {
    type: page.kind === 'detail' ? 'article' : 'website',
    site_name: site.name,
    title: page.title,
    description: page.description,
    url,
    image: picture && `${address}/${picture}`,
  };
  const named = {
    SiteName: site.name,
    SiteDomain: new URL(site.url).hostname,
    ColumnName: column,
    ...page.meta,
  };
  return (
    <>
      {page.isUnlisted || q ? <meta name="robots" content="noindex" /> : <link rel="canonical" href={url} />}
      {Object.entries(shared).map(
        ([name, text]) => text && <meta key={name} property={`og:${name}`} content={text} />,
      )}
      {Object.entries(named).map(([name, text]) => text && <meta key={name} name={name} content={text} />)}
      <link rel="alternate" type="application/rss+xml" title={site.name} href={`${base}/feed.xml`} />
      <link rel="icon" href={logo ? sized(`${base}/${logo}`, 'icon') : 'data:,'} />
    </>
  );
}

function Masthead({
  frame: { visit, logo },
  current,
}: {
  frame: Frame;
  current: string | undefined;
}): ReactNode {
  const { site, base, navigation, path } = visit;
  const items = [
    { label: '首页', to: '' },
    ...navigation.map((item) => ({ label: item.label, to: offered(item)[0]?.path })),
  ];
  return (
    <header className="masthead">
      <a className="skip" href="#content">
        跳到正文
      </a>
      {/* On a phone, it folds the search and the navigation away, without a script. */}
      <input id="menu" type="checkbox" defaultChecked={path === ''} />
      <div className="row">
        {' '}
        <a className="brand" href={`${base}/`}>
          {logo && <img src={sized(`${base}/${logo}`, 'logo')} alt="" />}
          {site.name}
        </a>
        <label className="toggle" htmlFor="menu">
          菜单
        </label>
        <SearchForm
          visit={{ ...visit, q: path === 'search' ? visit.q : '' }}
          path="search"
          label="站内搜索"
          button="搜索"
        />
      </div>
      <nav className="menu" aria-label="主导航">
        <div className="row">
          {items.map(
            ({ label, to }) =>
              to !== undefined && (
                <a key={to} href={`${base}/${to}`} aria-current={label === current || undefined}>
                  {label}
                </a>
              ),
          )}
        </div>
      </nav>
    </header>
  );
}

function Footer({ visit: { site, base } }: { visit: SiteVisit }): ReactNode {
  const { name, icpNumber, policeNumber } = site;
  return (
    <footer>
      <p>
        {contactLines(site).map((line) => (
          <span key={line}>{line}</span>
        ))}
      </p>
      <p>
        <span>{`© ${today().slice(0, 4)} ${name}`}</span>
        {icpNumber && (
          <a href="https://beian.miit.gov.cn/" rel="noreferrer">
            {icpNumber}
          </a>
        )}
        {policeNumber && (
          <a
            href={`https://beian.mps.gov.cn/#/query/webSearch?code=${policeNumber.normalize('NFKC').replace(/\D/g, '')}`}
            rel="noreferrer"
          >
            {policeNumber}
          </a>
        )}
        <a href={`${base}/feed.xml`}>RSS 订阅</a>
      </p>
    </footer>
  );
}

export async function frameOf(visit: SiteVisit, isPreview: boolean): Promise<Frame> {
  const logo = await logoOf(visit, visit.site);
  return { visit, logo: logo && `logo/${logo.name}`, isPreview };
}

/** `aside` stands beside a detail page. */
export function drawPage(frame: Frame, given: PlacedPage, aside?: ReactNode): string {
  const { visit } = frame;
  const { site, base } = visit;
  const { kind, title, under, body } = given;
  const page = { ...given, description: given.description ?? site.description ?? `${site.name}：${title}` };
  const item = visit.navigation.find(({ links }) => links.some(({ path }) => path === under));
  const link = item?.links.find(({ path }) => path === under);
  const siblings = item && kind === 'list' ? offered(item) : [];
  const inner = (
    <>
      <nav className="trail" aria-label="当前位置">
        <a href={`${base}/`}>首页</a>
        {kind === 'detail' && link ? (
          <>
            <a href={`${base}/${link.path}`}>{link.label}</a>正文
          </>
        ) : (
          title
        )}
      </nav>
      <div className="spread">
        {siblings.length > 1 && (
          <nav className="siblings" aria-label={item?.label}>
            <p>{item?.label}</p>
            {siblings.map(({ path, label }) => (
              <a key={path} href={`${base}/${path}`} aria-current={path === under ? 'page' : undefined}>
                {label}
              </a>
            ))}
          </nav>
        )}
        <article className={`sheet ${kind}`}>
          <h1>{title}</h1>
          {body}
        </article>
        {aside && <aside>{aside}</aside>}
      </div>
    </>
  );
  return sendHtml(visit, {
    title:
      kind === 'home'
        ? title
        : `${title}${visit.page > 0 ? `（第 ${visit.page + 1} 页）` : ''} - ${site.name}`,
    description: page.description,
    css: siteStyle(site.colour),
    head: <Head frame={frame} page={page} column={link?.label} />,
    body: (
      <>
        {frame.isPreview && (
          <p className="preview" role="note">
            这是预览，只有登录了后台的人能打开。内容与访客将看到的相同。
          </p>
        )}
        <Masthead frame={frame} current={kind === 'home' ? '首页' : item?.label} />
        <main className="row" id="content">
          {kind === 'home' ? body : inner}
        </main>
        <Footer visit={visit} />
      </>
    ),
  });
}
