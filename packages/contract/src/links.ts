import type { FieldReading } from './read-field';
import { isEmail } from './validators';

const MAX_LINK_LENGTH = 2000;
// A host with a port also looks like a scheme.
const SCHEME = /^([a-z][a-z\d+-]*):(?!\d+(?:[/?#]|$))/i;

function webAddress(text: string): string | undefined {
  if (/[\s\\]/.test(text) || !/^https?:\/\/[^/]/i.test(text)) return undefined;
  try {
    const { href, username, password } = new URL(text);
    // `https://bank.example@other.example` shows one site and opens another.
    return username || password ? undefined : href;
  } catch {
    return undefined;
  }
}

/** Cleans a typed address. Only schemes that run nothing pass, and one typed without any is taken for https. */
export function readLink(label: string, typed: string, contact: boolean): FieldReading {
  if (typed.length > MAX_LINK_LENGTH) return { problem: `${label}最多 ${MAX_LINK_LENGTH} 个字符` };
  // An input method types these wide, but in a path or a query they may be meant.
  const text = typed.replace(/^(?:[^/／]*[/／]{2})?[^/?#]*/, (start) =>
    start.normalize('NFKC').replaceAll('。', '.'),
  );
  const scheme = /^tel:/i.test(text) ? 'tel' : SCHEME.exec(text)?.[1]?.toLowerCase();
  if (contact && (scheme === 'mailto' || scheme === 'tel')) {
    const target = text.slice(scheme.length + 1);
    const valid = scheme === 'tel' ? /^\+?[\d-]{3,20}$/.test(target) : isEmail(target);
    return valid
      ? { value: `${scheme}:${target}` }
      : { problem: `${label}应如 mailto:name@example.com 或 tel:010-12345678` };
  }
  if (scheme && scheme !== 'http' && scheme !== 'https')
    return {
      problem: `${label}只能以 ${contact ? 'http://、https://、mailto: 或 tel:' : 'http:// 或 https://'} 开头`,
    };
  const value = scheme ? webAddress(text) : /^[^/?#]+\.[^/?#.]/.test(text) && webAddress(`https://${text}`);
  if (!value) return { problem: `${label}不是有效的网址，应如 https://www.example.com/` };
  return value.length <= MAX_LINK_LENGTH ? { value } : { problem: `${label}最多 ${MAX_LINK_LENGTH} 个字符` };
}
