import { invalid, nameIn, narrowed } from '../entry';
import type { Written } from '../entry';

// A quoted name may hold a comma.
const PIECE = /(?:"[^"@]{0,200}"|[^,;、|\t])+/g;
const WORD = /[^\s<>()（）:"“”[\]]+/g;
const MAILBOX = /^[\w%+'&=-]+(\.[\w%+'&=-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/;
const MAX_LENGTH = 254;

/** Narrower than the standard, so that nothing in an address means anything in a header or to a server. */
export function isMailbox(address: string): boolean {
  return address.length <= MAX_LENGTH && MAILBOX.test(address.toLowerCase());
}

function readWord(word: string): Written {
  if (word.length > 2 * MAX_LENGTH) return invalid(word);
  const address = word
    .replaceAll('。', '.')
    .replace(/^'|['.]{1,3}$/g, '')
    .toLowerCase();
  return isMailbox(address) ? { address, valid: true, name: null } : invalid(word);
}

function readPiece(piece: string): { found: Written[]; name: string | null } {
  const found: Written[] = [];
  // In `name <address>`, an @ in the name is no second address.
  const [, label, bracketed] = /^([^<>]{0,300})<([^<>]+)>\s*$/.exec(piece) ?? [];
  const named = label !== undefined && (/^\s*".*"\s*$/.test(label) || !label.includes('@'));
  const text = (named ? (bracketed ?? '') : piece).replace(/\bmailto:/gi, '').replace(WORD, (word) => {
    const meant = word.includes('@') || /[a-z\d][.。](com|cn|net|org)\b/i.test(word);
    if (meant) found.push(readWord(word));
    return meant ? ' ' : word;
  });
  const rest = named ? label : text.replace(/[<>[\]]/g, ' ');
  return { found, name: rest.length < 1000 && !rest.includes('@') ? nameIn(rest) : null };
}

/** The addresses on a line as people write them or mail programs copy them. */
export function readEmails(line: string): Written[] {
  const clean = narrowed(line).trim();
  const pieces = (clean.match(PIECE) ?? []).map(readPiece);
  const count = pieces.reduce((sum, { found }) => sum + found.length, 0);
  if (count === 0) return /[\p{L}\p{N}]/u.test(clean) ? [invalid(clean)] : [];
  const ofLine = count === 1 ? pieces.find(({ name }) => name !== null)?.name : undefined;
  return pieces.flatMap(({ found, name }) =>
    found.map((written) => ({ ...written, name: ofLine ?? (found.length === 1 ? name : null) })),
  );
}
