import { createCache } from '@ant-design/cssinjs';

type StyleCache = ReturnType<typeof createCache>;

/**
 * antd forgets a component's compiled styles with its last instance, and so would compile a list's again at each
 * change of tabs. They refer to the theme only by CSS variables, so they can stay. Tokens still come and go.
 */
export function lastingStyleCache(): StyleCache {
  const cache = createCache();
  const update = cache.opUpdate.bind(cache);
  cache.opUpdate = (key, next) =>
    update(key, (entry) => next(entry) ?? (entry && key.startsWith('style%') ? [0, entry[1]] : null));
  return cache;
}
