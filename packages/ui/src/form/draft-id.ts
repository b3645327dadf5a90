// crypto.randomUUID is missing on plain HTTP.
export function newDraftId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
