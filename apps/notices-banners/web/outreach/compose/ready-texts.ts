import type { NoticeFacts } from '../../../contract';

/** A text for everybody, which any variable can take. One whose name matches `variable` takes it unasked. */
export interface ReadyText {
  label: string;
  text: string;
  variable: RegExp;
}

export const TITLE_VARIABLE = /^(title|subject|notice|标题)$/i;

/** `${number}` and `${address}` often stand for a certificate and a place, so they are left to the user. */
export function textsOfNotice({ title, number, summary, address }: NoticeFacts): ReadyText[] {
  return [
    { label: '通知标题', text: title, variable: TITLE_VARIABLE },
    { label: '通知文号', text: number ?? '', variable: /^(doc_?number|文号)$/i },
    { label: '通知摘要', text: summary?.replace(/\s+/g, ' ') ?? '', variable: /^(summary|摘要)$/i },
    { label: '通知网址', text: address ?? '', variable: /^(url|link|网址|链接)$/i },
  ].filter(({ text }) => text !== '');
}
