export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
// Characters that XML forbids or changes, and an underscore that would be taken for the escape of one.
const UNSAFE = /[&<>"\ufffe\uffff\p{Cs}]|[^\P{Cc}\t\n]|_(?=x[\dA-Fa-f]{4})/gu;

export function xmlText(text: string): string {
  return text.replace(
    UNSAFE,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** Excel calls a file damaged when one of its attributes is too long. */
export function xmlAttribute(text: string, maxLength: number): string {
  return xmlText(text.slice(0, maxLength)).replaceAll('\n', '_x000A_');
}
