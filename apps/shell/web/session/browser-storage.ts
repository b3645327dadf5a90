/** Undefined if there is nothing, or nothing readable. The caller must still not trust its shape. */
export function readStored(storage: Storage, key: string): object | undefined {
  try {
    const value: unknown = JSON.parse(storage.getItem(key) ?? '');
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A full storage costs only a convenience, so it is no error. */
export function writeStored(storage: Storage, key: string, value: object | string): void {
  try {
    storage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not keep ${key}`, error);
  }
}
