/** Folds case and width here, because the two databases' LIKE do not agree on either. */
export function foldForSearch(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
