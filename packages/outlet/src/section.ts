import type { Page } from '@qmc/contract';
import type { Call } from '@qmc/server-kit';
import type { ReactNode } from 'react';

/** One request for a page of a platform's site. */
export interface Visit extends Call {
  site: { id: string; name: string; landline: string | null; email: string | null; address: string | null };
  /** The site's root, without a closing slash. It is relative, so it holds under any host name and in a preview. */
  base: string;
  /** The words searched for, or ''. */
  q: string;
  /** From 0. */
  page: number;
}

export interface SitePage {
  title: string;
  description?: string | null;
  /** The path in the site of a picture to share it with. */
  picture?: string | null;
  /** Further meta tags, by name. */
  meta?: Record<string, string | null>;
  /** Search engines must leave it out. */
  isUnlisted?: boolean;
  /** No cache may keep it. */
  isLive?: boolean;
  /** Called for each visitor who gets it, also from a cache. */
  onRead?: () => void;
  /** What stands under the title. */
  body: ReactNode;
}

/** One line of a list. */
export interface SiteEntry {
  /** In the site, such as `standards/<id>`. */
  path: string;
  title: string;
  tag?: string | false | null;
  date?: string | null;
  note?: ReactNode;
}

export interface EntryQuery {
  q?: string;
  page?: number;
  size?: number;
}

/** A domain's part of every site. Its files need no declaring: a site serves those of the outlet under its own root. */
export interface SiteSection {
  path: string;
  label: string;
  /** The item of the main navigation that it stands under, if it shares one. */
  group?: string;
  position: number;
  /** Marks a directory, and says whom it lists. It is off until an administrator switches it on. */
  directory?: string;
  /** What is public today. The site's search and sitemap read it, and the navigation leaves out a section with none. */
  entries?(visit: Visit, query: EntryQuery): Promise<Page<SiteEntry>>;
  /** Its box on the home page. */
  teaser?(visit: Visit): Promise<ReactNode>;
  /** The page at its path. Without it, that lists its entries. */
  list?(visit: Visit): Promise<Omit<SitePage, 'title'>>;
  /** The page at `<path>/<id>`. */
  one?(visit: Visit, id: string): Promise<SitePage>;
}

declare module '@qmc/server-kit' {
  interface Feature {
    siteSections?: readonly SiteSection[];
  }
}
