const SLIPS = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-\S*|\b(undefined|null|NaN)\b|\[object|Invalid Date|加载失败/g;
const ENGLISH = /\b[A-Za-z][a-z]+(?: [a-z]+)+\b|\bNo Data\b|\b(?:OK|Cancel|Loading)\b/g;

/** What no screen should show its user: an id, a programmer's word, English, or a failure. */
export function slipsIn(text) {
  return [SLIPS, ENGLISH].flatMap((pattern) => text.match(pattern) ?? []);
}
