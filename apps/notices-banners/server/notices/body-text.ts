const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** The words of a clean body, on one line. Cleaning has left no other entities, and no > in an attribute. */
export function textOfBody(body: string): string {
  return body
    .replace(/<\/?(a|strong|em|u|s|sub|sup)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}
