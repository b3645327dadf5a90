import { DEFAULT_PAGE_SIZE, formatSize } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { ReactNode } from 'react';
import type { SiteEntry, Visit } from './section';

// What a section draws its pages with. The site's style sheet knows these classes.

export function Entries({ visit, entries }: { visit: Visit; entries: readonly SiteEntry[] }): ReactNode {
  if (entries.length === 0) return <Nothing visit={visit} />;
  return (
    <ul className="entries">
      {entries.map(({ path, title, tag, date, note }) => (
        <li key={path}>
          <a href={`${visit.base}/${path}`}>
            {tag && <span className="tag">{tag}</span>}
            {title}
          </a>
          {date && <time>{date}</time>}
          {note && <p>{note}</p>}
        </li>
      ))}
    </ul>
  );
}

export function Nothing({ visit: { q } }: { visit: Visit }): ReactNode {
  return (
    <p className="nothing">
      {q ? `没有找到与“${q}”有关的内容，请换一个或少用几个关键词。` : '暂时没有内容。'}
    </p>
  );
}

interface PagerProps {
  visit: Visit;
  /** The number of all rows or, where nobody has counted them, whether more follow. */
  total: number | { hasMore: boolean };
  size?: number;
}

export function Pager({ visit: { q, page }, total, size = DEFAULT_PAGE_SIZE }: PagerProps): ReactNode {
  const isCounted = typeof total === 'number';
  const last = isCounted ? Math.max(Math.ceil(total / size) - 1, 0) : page + Number(total.hasMore);
  if (page > last) throw new Refusal(404, '没有这一页');
  if (last === 0) return null;
  const addressOf = (to: number): string =>
    `?${String(new URLSearchParams({ ...(q && { q }), page: String(to + 1) }))}`;
  const near = [...new Set([0, page - 1, page, page + 1, last])].filter((each) => each >= 0 && each <= last);
  return (
    <nav className="pager" aria-label="分页">
      {isCounted && <span>共 {total} 条</span>}
      {page > 0 && (
        <a href={addressOf(page - 1)} rel="prev">
          上一页
        </a>
      )}
      {near.flatMap((each, at) => [
        each - (near[at - 1] ?? each) > 1 && <span key={`before ${each}`}>…</span>,
        <a
          key={each}
          href={addressOf(each)}
          aria-label={`第 ${each + 1} 页`}
          aria-current={each === page ? 'page' : undefined}
        >
          {each + 1}
        </a>,
      ])}
      {page < last && (
        <a href={addressOf(page + 1)} rel="next">
          下一页
        </a>
      )}
    </nav>
  );
}

interface SearchFormProps {
  visit: Visit;
  path: string;
  label: string;
  button?: string;
}

export function SearchForm({ visit: { base, q }, path, label, button = '查询' }: SearchFormProps): ReactNode {
  return (
    <form className="lookup" action={`${base}/${path}`} role="search" aria-label={label}>
      <label>
        <span>{label}</span>
        <input type="search" name="q" defaultValue={q} maxLength={200} />
      </label>
      <button type="submit">{button}</button>
    </form>
  );
}

/** A box of the home page. */
export function Panel({
  title,
  more,
  children,
}: {
  title: string;
  more?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="panel">
      <header>
        <h2>{title}</h2>
        {more && (
          <a href={more} aria-label={`更多${title}`}>
            更多
          </a>
        )}
      </header>
      {children}
    </section>
  );
}

interface TableProps {
  label: string;
  /** Each has its cells by their headings. A column that is blank throughout is left out. */
  rows: readonly Record<string, ReactNode>[];
  /** The headings of the columns that may wrap. A date or a number would break at its hyphens. */
  prose: readonly string[];
}

/** Where it is too wide it scrolls, also from the keyboard. On a phone, each row is a card. */
export function Table({ label, rows, prose }: TableProps): ReactNode {
  const headings = Object.keys(rows[0] ?? {}).filter((heading) => rows.some((row) => Boolean(row[heading])));

  return (
    <div className="wide" role="group" aria-label={label} tabIndex={0}>
      <table className="rows">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              {headings.map((heading) => (
                <td
                  key={heading}
                  data-label={heading}
                  className={prose.includes(heading) ? 'prose' : undefined}
                >
                  {row[heading]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Blank ones are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Note({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="note">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Attachments({
  files,
}: {
  files: readonly { fileName: string; bytes: number; fileUrl: string }[];
}): ReactNode {
  return (
    files.length > 0 && (
      <section className="files">
        <h2>附件</h2>
        <ol>
          {files.map(({ fileName, bytes, fileUrl }) => (
            <li key={fileUrl}>
              <a href={fileUrl} download>
                {fileName}
              </a>{' '}
              <small>{formatSize(bytes)}</small>
            </li>
          ))}
        </ol>
      </section>
    )
  );
}

/** Things with a picture, in a grid. `shape` is the pictures' width over their height. */
export function Cards({
  visit,
  cards,
  shape,
}: {
  visit: Visit;
  cards: readonly (SiteEntry & { picture: string | null })[];
  shape: number;
}): ReactNode {
  if (cards.length === 0) return <Nothing visit={visit} />;
  const style = { aspectRatio: shape.toFixed(2) };
  return (
    <ul className={shape < 1 ? 'cards upright' : 'cards'}>
      {cards.map(({ path, title, note, picture }) => (
        <li key={path}>
          <a href={`${visit.base}/${path}`}>
            {picture ? <img src={picture} alt="" loading="lazy" style={style} /> : <span style={style} />}
            {title}
          </a>
          {note && <p>{note}</p>}
        </li>
      ))}
    </ul>
  );
}
