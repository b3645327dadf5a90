export interface CacheFigures {
  name: string;
  label: string;
  entries: number;
  maxEntries: number;
  /** Since the process started. */
  hits: number;
  misses: number;
}

export interface Cache<Value> {
  /** A kept value that fails `holds` counts as a miss. */
  get(key: string, holds?: (value: Value) => boolean): Value | undefined;
  /** `bytes` count towards the cache's `maxBytes`. */
  set(key: string, value: Value, bytes?: number): void;
  clear(): void;
  /** The kept value, or else that of `compute`, which is then kept. */
  remember(key: string, compute: () => Value): Value;
}

const caches = new Map<string, { figures: () => CacheFigures; clear: () => void }>();

/**
 * Keeps what this process can work out again, where the monitor can see and clear it. Call it at a module's
 * top level. A full cache starts afresh, which costs a hit no bookkeeping.
 */
export function namedCache<Value>({
  maxBytes = Infinity,
  ...about
}: Pick<CacheFigures, 'name' | 'label' | 'maxEntries'> & { maxBytes?: number }): Cache<Value> {
  if (caches.has(about.name)) throw new Error(`The cache ${about.name} is declared twice`);
  const values = new Map<string, Value>();
  const counts = { hits: 0, misses: 0 };
  let held = 0;
  const clear = (): void => {
    values.clear();
    held = 0;
  };
  caches.set(about.name, { figures: () => ({ ...about, ...counts, entries: values.size }), clear });

  const get: Cache<Value>['get'] = (key, holds) => {
    const value = values.get(key);
    if (value !== undefined && (!holds || holds(value))) {
      counts.hits += 1;
      return value;
    }
    counts.misses += 1;
    return undefined;
  };
  const set: Cache<Value>['set'] = (key, value, bytes = 0) => {
    if ((values.size >= about.maxEntries && !values.has(key)) || held + bytes > maxBytes) clear();
    held += bytes;
    values.set(key, value);
  };
  return {
    get,
    set,
    clear,
    remember(key, compute) {
      const kept = get(key);
      if (kept !== undefined) return kept;
      const value = compute();
      set(key, value);
      return value;
    },
  };
}

export function cacheFigures(): CacheFigures[] {
  return [...caches.values()].map(({ figures }) => figures());
}

export function clearCacheHere(name: string): void {
  caches.get(name)?.clear();
}
