import { compile } from 'html-to-text';

const line = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** A clean body as plain text. A table's row is one line: columns cannot be aligned in an unknown font. */
export const plainText: (body: string) => string = compile({
  wordwrap: false,
  selectors: [
    ...['h2', 'h3', 'h4'].map((selector) => ({
      selector,
      options: { uppercase: false, leadingLineBreaks: 2 },
    })),
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['( ', ' )'] } },
    { selector: 'img', format: 'blockString', options: { string: '［图片］' } },
    { selector: 'sup', format: 'inlineSurround', options: { prefix: '^' } },
    { selector: 's', format: 'inlineSurround', options: { prefix: '［已删去：', suffix: '］' } },
    { selector: 'table', format: 'block', options: { leadingLineBreaks: 2, trailingLineBreaks: 2 } },
    { selector: 'tr', format: 'block', options: line },
    ...['td', 'th'].flatMap((cell) => [
      { selector: `${cell} + td`, format: 'inlineSurround', options: { prefix: ' | ' } },
      { selector: `${cell} + th`, format: 'inlineSurround', options: { prefix: ' | ' } },
      { selector: `${cell} > p`, format: 'inline' },
      { selector: `${cell} > p + p`, format: 'inlineSurround', options: { prefix: ' ' } },
    ]),
  ],
});
