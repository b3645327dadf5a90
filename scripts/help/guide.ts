import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HELP_SCREENS_FILE } from '@qmc/shell/contract';
import { Marked } from 'marked';
import { ROOT } from '../workspace';

const GUIDE = join(ROOT, 'docs/staff');
const CONTENTS = 'README.md';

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

/** By each screen that a `<!-- help: … -->` names: the heading above that comment. */
function screensIn(name: string, text: string): [screen: string, address: string][] {
  let address = pageOf(name);
  return [...text.matchAll(/^(?:(#{2,}) (.+)|<!-- help: (.+) -->)$/gm)].flatMap(([, , heading, screens]) => {
    if (heading) address = `${pageOf(name)}#${encodeURIComponent(anchorOf(heading))}`;
    return screens?.split(' ').map((screen): [string, string] => [screen, address]) ?? [];
  });
}

function framed(name: string, text: string, contents: string, style: string): string {
  // The contents' headings and links, without what they say about each page.
  const lines = contents.match(/^(## .+|- \[.+?\))/gm) ?? [];
  const links = render(lines.join('\n'))
    .replace(/ id=".*?"/g, '')
    .replace(`href="${pageOf(name)}"`, '$& aria-current="page"');
  return `<!doctype html>
<html lang="zh-CN">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${String(/^# (.+)/.exec(text)?.[1])} - 帮助</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<nav aria-label="目录"><a class="start" href="index.html">员工指南</a>${links}</nav>
<main>${render(text)}</main>
</html>`;
}

/** The staff guide as the pages, pictures and table of screens that the server serves under /help. */
export function buildGuide(): Map<string, Buffer> {
  const read = (name: string): string => readFileSync(join(GUIDE, name), 'utf8');
  const pages = readdirSync(GUIDE).filter((name) => name.endsWith('.md'));
  const style = readFileSync(new URL('guide.css', import.meta.url), 'utf8');
  const screens = Object.fromEntries(pages.flatMap((name) => screensIn(name, read(name))));
  return new Map([
    [HELP_SCREENS_FILE, Buffer.from(JSON.stringify(screens))],
    ...pages.map(
      (name) => [pageOf(name), Buffer.from(framed(name, read(name), read(CONTENTS), style))] as const,
    ),
    ...readdirSync(join(GUIDE, 'images')).map(
      (name) => [`images/${name}`, readFileSync(join(GUIDE, 'images', name))] as const,
    ),
  ]);
}
