import { readLink } from '@qmc/contract';
import { Extension } from '@tiptap/core';
import type { Extensions } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { Subscript } from '@tiptap/extension-subscript';
import { Superscript } from '@tiptap/extension-superscript';
import { TableKit } from '@tiptap/extension-table';
import { TextAlign } from '@tiptap/extension-text-align';
import { StarterKit } from '@tiptap/starter-kit';
import { NOTICE_FILES } from '../../contract';

/** 首行缩进: two characters, as official documents have it. */
const Indent = Extension.create({
  name: 'indent',
  addGlobalAttributes: () => [
    {
      types: ['paragraph'],
      attributes: {
        indent: {
          default: false,
          parseHTML: ({ style }) => parseFloat(style.textIndent) > 0,
          renderHTML: ({ indent }) => (indent ? { style: 'text-indent: 2em' } : {}),
        },
      },
    },
  ],
});

/** Stored pictures, and those on their way there. Any other would have the console ask another host. */
const Picture = Image.extend({
  addAttributes: () => ({ src: { default: null }, alt: { default: '' }, width: { default: null } }),
  parseHTML: () => [{ tag: `img[src^="${NOTICE_FILES}"]` }, { tag: 'img[src^="blob:"]' }],
});

/** All that a body may hold. The server's `cleanBody` keeps the same. */
export const SCHEMA: Extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    code: false,
    codeBlock: false,
    link: {
      openOnClick: false,
      // Chinese has no spaces to end an address, so the rest of the sentence would become part of it.
      autolink: false,
      isAllowedUri: (address) => readLink('链接', address, true).problem === undefined,
    },
  }),
  TextAlign.configure({
    types: ['heading', 'paragraph'],
    alignments: ['left', 'center', 'right', 'justify'],
  }),
  Subscript,
  Superscript,
  TableKit,
  Indent,
  Picture,
];
