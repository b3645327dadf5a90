import type { MenuRoute } from '@qmc/shared/store';
import type { SearchResult } from '../../contract';

interface Choice {
  title: string;
  detail?: string | null;
  address: string;
}

export interface Section {
  label: string;
  choices: Choice[];
}

const SUGGESTED = 8;

/** What is offered before anything is typed. */
export function suggestions(pages: readonly MenuRoute[]): Section[] {
  const shown = pages.filter((page) => !page.hidden).slice(0, SUGGESTED);
  return shown.length > 0
    ? [{ label: '页面', choices: shown.map(({ path, meta }) => ({ title: meta.title, address: path })) }]
    : [];
}

export function sectionsOf({ pages, groups }: SearchResult): Section[] {
  const sections: Section[] = [
    {
      label: '页面',
      choices: pages.map(({ title, trail, path }) => ({ title, detail: trail.join(' / '), address: path })),
    },
    ...groups.map(({ label, count, hasMore, address, hits }) => ({
      label,
      choices:
        count > hits.length
          ? [...hits, { title: `查看全部 ${count} ${hasMore ? '多' : ''}条${label}`, address }]
          : hits,
    })),
  ];
  return sections.filter(({ choices }) => choices.length > 0);
}
