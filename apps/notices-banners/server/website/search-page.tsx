import { Entries, giveWay, Note, Pager, Panel, wordsOf } from '@qmc/outlet';
import type { SiteSection } from '@qmc/outlet';
import type { ReactNode } from 'react';
import { textOfBody } from '../notices/body-text';
import { bodiesOf } from '../notices/public-notices';
import { searchNotices } from '../notices/search';
import { rootOf } from '../sites/site-route';
import type { PlacedPage } from './frame';
import { offered } from './navigation';
import type { SiteVisit } from './navigation';
import { entryOf } from './notice-pages';

const PAGE_SIZE = 10;
const OF_A_SECTION = 5;
const [BEFORE, AFTER] = [30, 70];

/** The place in a text where one of the words stands, or else its start. */
function excerpt(text: string, words: readonly string[]): ReactNode {
  const lower = text.toLowerCase();
  const word = words.find((each) => lower.includes(each)) ?? '';
  const start = lower.indexOf(word);
  const end = start + word.length;
  return (
    <>
      {start > BEFORE && '…'}
      {text.slice(Math.max(start - BEFORE, 0), start).replace(/^\p{Cs}/u, '')}
      {word && <mark>{text.slice(start, end)}</mark>}
      {text.slice(end, end + AFTER).replace(/\p{Cs}$/u, '')}
      {text.length > end + AFTER && '…'}
    </>
  );
}

export async function searchPage(visit: SiteVisit): Promise<PlacedPage> {
  const { q, page, base } = visit;
  const place = { kind: 'list', title: q ? `搜索“${q}”` : '站内搜索', isUnlisted: true } as const;
  if (!q) return { ...place, body: <p className="nothing">请在上方的搜索框里输入关键词。</p> };
  const { content, hasMore } = await searchNotices(visit, rootOf(visit), { q, page, size: PAGE_SIZE });
  const bodies = await bodiesOf(visit, content);
  const notices = content.map((each) => ({
    ...entryOf(each),
    tag: each.column.name,
    note: excerpt(textOfBody(bodies.get(each.id) ?? ''), wordsOf(q)),
  }));

  const sections = visit.navigation.flatMap(offered).flatMap(({ section }) => section ?? []);
  const inSection = ({ path }: SiteSection): string => `${base}/${path}?q=${encodeURIComponent(q)}`;
  const panels = [];
  for (const section of page === 0 ? sections : []) {
    await giveWay(visit);
    const found = await section.entries?.(visit, { q, size: OF_A_SECTION });
    if (found?.content.length)
      panels.push(
        <Panel
          key={section.path}
          title={section.label}
          more={found.totalElements > OF_A_SECTION ? inSection(section) : undefined}
        >
          <Entries visit={visit} entries={found.content} />
        </Panel>,
      );
  }
  // These have a search of their own, and no list.
  const elsewhere = sections
    .filter((section) => !section.entries)
    .map((section) => (
      <Note key={section.path} title={`站内搜索不含${section.label}`}>
        <a href={inSection(section)}>{`到“${section.label}”里查“${q}”`}</a>
      </Note>
    ));
  const isEmpty = notices.length + panels.length === 0;
  return {
    ...place,
    body: (
      <>
        {isEmpty && elsewhere}
        {(notices.length > 0 || isEmpty) && <Entries visit={visit} entries={notices} />}
        <Pager visit={visit} total={{ hasMore }} />
        {panels}
        {!isEmpty && elsewhere}
      </>
    ),
  };
}
