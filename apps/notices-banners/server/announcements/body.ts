import escapeHtml from 'escape-html';
import type { Block } from '../../services';

function paragraphs(text: string, attributes = ''): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.map((line) => `<p${attributes}>${escapeHtml(line.trim())}</p>`).join('');
}

function row(tag: string, cells: readonly string[]): string {
  return `<tr>${cells.map((cell) => `<${tag}>${paragraphs(cell) || '<p></p>'}</${tag}>`).join('')}</tr>`;
}

function htmlOf(block: Block, contact: string): string {
  if (block === 'contact') return htmlOf({ paragraph: contact }, contact);
  if ('heading' in block) return `<h2>${escapeHtml(block.heading)}</h2>`;
  if ('paragraph' in block) return paragraphs(block.paragraph, ' style="text-indent:2em"');
  const rows = block.rows.map((cells) => row('td', cells));
  return `<table><tbody>${block.header ? row('th', block.header) : ''}${rows.join('')}</tbody></table>`;
}

export function bodyOf(blocks: readonly Block[], contact: string): string {
  return blocks.map((block) => htmlOf(block, contact)).join('');
}
