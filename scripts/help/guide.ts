import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HELP_PATH, HELP_SCREENS_FILE, HELP_SEARCH_PAGE, HELP_SECTIONS_FILE } from '@qmc/shell/contract';
import type { HelpSection } from '@qmc/shell/contract';
import { Marked } from 'marked';
import { ROOT } from '../workspace';

const GUIDE = join(ROOT, 'docs/staff');
const CONTENTS = 'README.md';
// A file, as the content security policy allows no inline script.
const THEME_FILE = 'theme.js';
const THEME_SCRIPT = `if (JSON.parse(localStorage.settings ?? '{}').darkMode) document.documentElement.dataset.theme = 'dark';`;

/** As GitHub makes them, so that one link works in both places. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

const pageOf = (link: string): string => link.replace(CONTENTS, 'index.md').replace(/\.md(?=#|$)/, '.html');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link') token.href = pageOf(String(token.href));
  },
  renderer: {
    heading({ text, depth, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // A picture's room is known before it loads, or the page would move away from the section asked for.
    image: ({ href, text }) =>
      `<a href="${href}"><img src="${href}" alt="${text}" class="${href.includes('phone') ? 'phone' : 'screen'}"></a>`,
    html: () => '',
  },
});

const render = (text: string): string => markdown.parse(text, { async: false });

interface Section extends HelpSection {
  /** Those that its `<!-- help: … -->` names. */
  screens: string[];
}

function plainText(source: string): string {
  return source
    .replace(/<!--.*?-->|!\[.*?\)|^[-| :]+$|^ *(- |\d+\. |```.*)|\*\*|`/gm, '')
    .replace(/\[(.+?)\]\(.*?\)/g, '$1')
    .replace(/[\s|]+/g, ' ')
    .trim();
}

function sectionsIn(name: string, text: string): Section[] {
  const parts = text
    .split(/^#+ /m)
    .slice(1)
    .map((part) => part.split('\n'));
  return parts.map(([heading = '', ...lines], at) => {
    const body = lines.join('\n');
    return {
      address: pageOf(name) + (at > 0 ? `#${encodeURIComponent(anchorOf(heading))}` : ''),
      page: at > 0 ? parts[0]?.[0] : undefined,
      heading,
      text: plainText(body),
      screens: [...body.matchAll(/^<!-- help: (.+) -->$/gm)].flatMap(([, names = '']) => names.split(' ')),
    };
  });
}

function framed(name: string, text: string, contents: string, style: string): string {
  // The contents' headings and links, without what they say about each page.
  const lines = contents.match(/^(## .+|- \[.+?\))/gm) ?? [];
  const links = render(lines.join('\n'))
    .replace(/ id=".*?"/g, '')
    .replace(`href="${pageOf(name)}"`, '$& aria-current="page"')
    // The frame also serves as the 404 page, at any depth.
    .replaceAll('href="', `$&${HELP_PATH}/`);
  return `<!doctype html>
<html lang="zh-CN">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.+)/.exec(text)?.[1] ?? '搜索'} - 帮助</title>
<link rel="icon" href="data:,">
<script src="${HELP_PATH}/${THEME_FILE}"></script>
<style>${style}</style>
<nav aria-label="目录"><a class="start" href="${HELP_PATH}/index.html">员工指南</a>
<form role="search" action="${HELP_PATH}/${HELP_SEARCH_PAGE}"><input type="search" name="q" maxlength="50" required aria-label="搜索指南" placeholder="搜索指南，按回车"></form>
${links}</nav>
<main>${render(text)}</main>
</html>`;
}

/** The staff guide as the pages, pictures and tables that the server serves under /help. */
export function buildGuide(): Map<string, Buffer> {
  const read = (name: string): string => readFileSync(join(GUIDE, name), 'utf8');
  const pages = readdirSync(GUIDE).filter((name) => name.endsWith('.md'));
  const style = readFileSync(new URL('guide.css', import.meta.url), 'utf8');
  const sections = pages.flatMap((name) => sectionsIn(name, read(name)));
  const screens = sections.flatMap((each) => each.screens.map((screen) => [screen, each.address] as const));
  // The contents only name the other pages.
  const searched = sections.filter(({ address }) => !address.startsWith(pageOf(CONTENTS)));
  const page = (name: string, text: string): [string, Buffer] => [
    pageOf(name),
    Buffer.from(framed(name, text, read(CONTENTS), style)),
  ];
  return new Map([
    [HELP_SCREENS_FILE, Buffer.from(JSON.stringify(Object.fromEntries(screens)))],
    [HELP_SECTIONS_FILE, Buffer.from(JSON.stringify(searched, ['address', 'page', 'heading', 'text']))],
    [THEME_FILE, Buffer.from(THEME_SCRIPT)],
    page(HELP_SEARCH_PAGE, ''),
    ...pages.map((name) => page(name, read(name))),
    ...readdirSync(join(GUIDE, 'images')).map(
      (name) => [`images/${name}`, readFileSync(join(GUIDE, 'images', name))] as const,
    ),
  ]);
}
