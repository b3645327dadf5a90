import { formatSize } from '@qmc/contract';
import { escapeHtml as escape, sendHtml } from '@qmc/server-kit';
import type { Call, Refusal, Upload } from '@qmc/server-kit';
import { ARTICLE_CSS } from '../../contract';
import type { SiteTables } from '../sites/tables';
import { withPicturesAt } from './clean-body';
import type { Content } from './tables';

const PAGE_CSS = `
body { max-width: 760px; margin: 0 auto; padding: 0 16px; background: #fff; color: #1f1f1f;
  font: 16px/1.6 system-ui, 'PingFang SC', 'Microsoft YaHei', sans-serif; overflow-wrap: anywhere; }
a { color: #0b62c4; }
header, footer, .facts, small { color: #595959; font-size: 14px; }
header { padding: 12px 0; border-bottom: 1px solid #ddd; }
footer { margin-top: 32px; padding: 12px 0 24px; border-top: 1px solid #ddd; text-align: center; }
h1 { margin: 24px 0 8px; font-size: clamp(20px, 5vw, 26px); line-height: 1.4; text-align: center; }
.facts { margin: 0 0 20px; text-align: center; }
:is(.facts, footer) span { display: inline-block; margin: 0 8px; }
.cover { display: block; max-width: 100%; max-height: 360px; margin: 0 auto 20px; }
.summary { padding: 12px 16px; background: #f5f5f5; white-space: pre-line; }
.notice-body { overflow-x: auto; }
section h2 { margin: 24px 0 0; font-size: 16px; }
`;

export interface Article extends Omit<Content, 'expiresOn'> {
  /** Clean HTML. */
  body: string;
  date: string;
  files: readonly Upload[];
  /** What a file's name is appended to. */
  folder: string;
  site?: Pick<SiteTables['platform'], 'name' | 'url' | 'icpNumber' | 'policeNumber'> & { columnName: string };
}

function spans(...texts: (string | null)[]): string {
  return texts.map((text) => (text ? `<span>${escape(text)}</span>` : '')).join('');
}

/** The body of a route that `produces` HTML: the public page, and the console's preview of it. */
export function sendPage(call: Call, article: Article): string {
  const { title, number, source, summary, body, date, files, folder, site } = article;
  const addressOf = ({ name }: Upload): string => escape(folder + name);
  const cover = files.find(({ picture }) => picture === 'cover');
  const attachments = files
    .filter(({ picture }) => picture === null)
    .map((file) => {
      const link = `<a href="${addressOf(file)}" download>${escape(file.fileName)}</a>`;
      return `<li>${link} <small>${formatSize(file.bytes)}</small></li>`;
    });
  return sendHtml(call, {
    title: site ? `${title} - ${site.name}` : title,
    description: summary,
    css: PAGE_CSS + ARTICLE_CSS,
    body: [
      site &&
        `<header><a href="${escape(site.url)}" target="_top">${escape(site.name)}</a> › ${escape(site.columnName)}</header>`,
      `<main><h1>${escape(title)}</h1><p class="facts">${spans(number, date, source && `来源：${source}`)}</p>`,
      cover && `<img class="cover" src="${addressOf(cover)}" alt="">`,
      summary && `<p class="summary">${escape(summary)}</p>`,
      `<div class="notice-body">${withPicturesAt(body, folder)}</div>`,
      attachments.length > 0 && `<section><h2>附件</h2><ol>${attachments.join('')}</ol></section>`,
      '</main>',
      site && `<footer>${spans(site.name, site.icpNumber, site.policeNumber)}</footer>`,
    ],
  });
}

export function sendRefusal(call: Call, { status, message }: Refusal): string {
  const title = status === 404 ? '这条通知不存在，或已不再公开' : message;
  const blank = { number: null, source: null, summary: null, body: '', date: '', files: [], folder: '' };
  return sendPage(call, { ...blank, title });
}
