/** `A` for 0, `AA` for 26. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

/** 0 for `A7`, 26 for `AA7`. */
export function columnIndex(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + (address.charCodeAt(at) & 31);
  return column - 1;
}

export function rowNumber(address: string): number {
  return Number(address.replace(/\D/g, ''));
}
