import { formatSize } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { Cards, Nothing, Pager, Panel, sized } from '@qmc/outlet';
import type { SiteSection } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import type { ReactNode } from 'react';
import type { mediaFeeds } from '../../contract';
import { download, video } from '../../contract';
import { rootOf } from '../sites/site-route';
import { libraryPage, linksOf, videosOf } from './feeds';

const GROUP = '资料';

const downloads: SiteSection = {
  path: 'downloads',
  label: '常用下载',
  group: GROUP,
  position: 70,
  async entries(visit, query) {
    const { content, totalElements } = await libraryPage(visit, download, rootOf(visit), query);
    const entries = content.map(({ id, title, category, summary, fileName, bytes }) => ({
      path: `downloads/${id}/file`,
      title,
      tag: category,
      note: [`${String(fileName.split('.').at(-1)).toUpperCase()} 文件，${formatSize(bytes)}`, summary]
        .filter(Boolean)
        .join('。'),
    }));
    return { content: entries, totalElements };
  },
};

const videos: SiteSection = {
  path: 'videos',
  label: '视频',
  group: GROUP,
  position: 71,
  async entries(visit, query) {
    const { content, totalElements } = await libraryPage(visit, video, rootOf(visit), query);
    return { content: content.map(({ id, title }) => ({ path: `videos/${id}`, title })), totalElements };
  },
  async list(visit) {
    const { content, totalElements } = await videosOf(visit, rootOf(visit), { q: visit.q, page: visit.page });
    const cards = content.map(({ id, title, category, coverUrl }) => ({
      path: `videos/${id}`,
      title,
      note: category,
      picture: coverUrl && sized(coverUrl, 'small'),
    }));
    return {
      body: (
        <>
          <Cards visit={visit} cards={cards} shape={16 / 9} />
          <Pager visit={visit} total={totalElements} />
        </>
      ),
    };
  },
  async one(visit, id) {
    const [found] = (await videosOf(visit, rootOf(visit), { id })).content;
    if (!found) throw new Refusal(404, '没有这个视频，或者它已不再公开');
    const { title, summary, fileUrl, coverUrl } = found;
    return {
      title,
      description: summary,
      picture: coverUrl && `videos/${id}/cover`,
      body: (
        <>
          <video
            src={fileUrl}
            poster={coverUrl ? sized(coverUrl, 'medium') : undefined}
            controls
            preload="metadata"
          />
          {summary && <p className="summary">{summary}</p>}
        </>
      ),
    };
  },
};

export function Links({ links }: { links: OutputOf<typeof mediaFeeds.links> }): ReactNode {
  return (
    <ul className="links">
      {links.map(({ id, name, url, logoUrl }) => (
        <li key={id}>
          <a href={url} rel="noopener">
            {logoUrl && <img src={sized(logoUrl, 'logo')} alt="" loading="lazy" />}
            {name}
          </a>
        </li>
      ))}
    </ul>
  );
}

const links: SiteSection = {
  path: 'links',
  label: '友情链接',
  group: GROUP,
  position: 72,
  async entries(visit, { q }) {
    const found = q ? [] : await linksOf(visit, rootOf(visit));
    return {
      content: found.map(({ name }) => ({ path: 'links', title: name })),
      totalElements: found.length,
    };
  },
  async list(visit) {
    const all = await linksOf(visit, rootOf(visit));
    const groups = [...new Set(all.map(({ category }) => category))].map((category) => (
      <Panel key={category} title={category ?? '其他网站'}>
        <Links links={all.filter((link) => link.category === category)} />
      </Panel>
    ));
    return { body: groups.length > 0 ? groups : <Nothing visit={visit} /> };
  },
};

export const siteSections = [downloads, videos, links];
