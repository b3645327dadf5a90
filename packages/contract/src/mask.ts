/** Leaves enough to recognise a number that one already knows: `138****8000`. */
export function mask(text: string): string {
  if (/^\d{11}(、\d{11})+$/.test(text)) return text.split('、').map(mask).join('、');
  const [head, tail] = text.length >= 11 ? [3, 4] : text.length >= 6 ? [1, 2] : [0, 0];
  return text.slice(0, head) + '*'.repeat(text.length - head - tail) + text.slice(text.length - tail);
}

export function isMasked(text: string): boolean {
  return /[*＊]{2}/.test(text);
}
