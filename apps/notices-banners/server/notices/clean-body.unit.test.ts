import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NOTICE_FILES } from '../../contract';
import { cleanBody, isBlank, picturesIn, withPicturesAt } from './clean-body';

const OWN = `${NOTICE_FILES}a.png`;
const clean = (html) => cleanBody(html, ['a.png']);
const LINK = 'target="_blank" rel="noopener noreferrer"';

test.each([
  [
    '<p style="color:red;text-align: center" class="x" onclick="a()">文</p>',
    '<p style="text-align:center">文</p>',
  ],
  ['<p style="text-indent: 2em; position: fixed">文</p>', '<p style="text-indent:2em">文</p>'],
  ['<h1>题</h1><b>粗</b><font face="宋体">字</font>', '<h2>题</h2><strong>粗</strong>字'],
  ['<script>a()</script><style>p{}</style><iframe src="//x">框</iframe><svg><script>a()</script></svg>', ''],
  ['<form action="//x"><input name="p"><button formaction="//x">按</button></form>', '按'],
  ['<meta http-equiv="refresh" content="0;url=//x"><base href="//x"><!-- 批注 -->', ''],
  [
    '<a href="www.example.com/a?b=1&amp;c">网</a>',
    `<a href="https://www.example.com/a?b=1&amp;c" ${LINK}>网</a>`,
  ],
  ['<a href="tel:010-55550200">电</a>', `<a href="tel:010-55550200" ${LINK}>电</a>`],
  ...[
    'javascript:a()',
    ' JaVa&#9;script:a()',
    'data:text/html,x',
    '/api/user/logout',
    '//x.example',
    'file:///c:/a',
  ].map((href) => [`<a href="${href}">链</a>`, '链']),
  [`<img alt='"图' onerror="a()" srcset="//x" src="${OWN}">`, `<img src="${OWN}" alt="&quot;图" />`],
  [`<img src="https://x.example/a.png"><img src="data:image/png;base64,AA"><img src="${OWN}/../b"><img>`, ''],
  [
    '<table><tr><td colspan="2" rowspan="1" width="9">格</td><th colspan="99999">头</th></tr></table>',
    '<table><tr><td colspan="2">格</td><th>头</th></tr></table>',
  ],
  ...[
    '<p>10<sup>6</sup> CO<sub>2</sub></p>',
    '<ol start="2026" type="a"><li>项</li></ol>',
    '<table><tr><td style="text-align:center">格</td></tr></table>',
    `<img src="${OWN}" alt="" width="160" />`,
  ].map((html) => [html, html]),
  ['1 < 2 & <p>未闭合', '1 &lt; 2 &amp; <p>未闭合</p>'],
])('%s is kept as %s', (html, kept) => {
  expect(clean(html)).toBe(kept);
});

test('whatever is given, only known tags and attributes come out', () => {
  const pieces = fc.constantFrom(
    ...'< > </ /> " \' = & <!-- --> <![CDATA[ 文 &lt; &#x6a; onerror=a() style=color:red href=javascript:a() href=a.cn'.split(
      ' ',
    ),
    ...'p a img td ol script style svg math textarea noscript xmp title'
      .split(' ')
      .flatMap((tag) => [`<${tag} `, `<${tag}>`, `</${tag}>`]),
    ' ',
    `src="${OWN}"`,
  );
  const known = new RegExp(
    `</?(p|td|ol)>|</a>|<a href="https://[^"<>]+" ${LINK}>|<img src="${OWN}" alt="" />`,
    'g',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
      expect(clean(parts.join('')).replace(known, '')).not.toMatch(/[<>]/);
    }),
    { seed: 8, numRuns: 2000 },
  );
});

test('only real pictures are counted and moved, not a text that quotes one', () => {
  const body = clean(`<p>&lt;img src="${NOTICE_FILES}b.png"&gt;</p><img src="${OWN}">`);
  expect([...picturesIn(body)]).toEqual(['a.png']);
  expect(withPicturesAt(body, 'http://h/"$&/')).toBe(
    `<p>&lt;img src="${NOTICE_FILES}b.png"&gt;</p><img src="http://h/&quot;$&amp;/a.png" alt="" />`,
  );
  expect([body, `<img src="${OWN}">`, '<p>&nbsp;</p><hr>'].map((html) => isBlank(clean(html)))).toEqual([
    false,
    false,
    true,
  ]);
});
