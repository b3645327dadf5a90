// What Chromium 102 lacks, by MDN's compatibility data. ESLint refuses it in our code, and the journeys' browser goes
// without it, which also shows what the libraries need.

/** The members of each global, or of its prototype. */
export const NEWER_APIS = {
  globalThis: ['Iterator', 'Temporal', 'Float16Array', 'DisposableStack', 'Highlight', 'fetchLater'],
  Array: ['fromAsync'],
  'Array.prototype': ['toReversed', 'toSorted', 'toSpliced', 'with'],
  'ArrayBuffer.prototype': ['resize', 'transfer', 'transferToFixedLength'],
  Error: ['isError'],
  Intl: ['DurationFormat'],
  JSON: ['isRawJSON', 'rawJSON'],
  Map: ['groupBy'],
  'Map.prototype': ['getOrInsert', 'getOrInsertComputed'],
  Math: ['f16round', 'sumPrecise'],
  Object: ['groupBy'],
  Promise: ['try', 'withResolvers'],
  RegExp: ['escape'],
  'Set.prototype': [
    'difference',
    'intersection',
    'isDisjointFrom',
    'isSubsetOf',
    'isSupersetOf',
    'symmetricDifference',
    'union',
  ],
  'String.prototype': ['isWellFormed', 'toWellFormed'],
  Uint8Array: ['fromBase64', 'fromHex'],
  'Uint8Array.prototype': ['setFromBase64', 'setFromHex', 'toBase64', 'toHex'],
  'WeakMap.prototype': ['getOrInsert', 'getOrInsertComputed'],
  AbortSignal: ['any', 'timeout'],
  'Blob.prototype': ['bytes'],
  'Document.prototype': ['caretPositionFromPoint', 'startViewTransition'],
  'Element.prototype': ['checkVisibility', 'getHTML', 'moveBefore', 'setHTML', 'setHTMLUnsafe'],
  'HTMLElement.prototype': ['hidePopover', 'popover', 'showPopover', 'togglePopover'],
  'ReadableStream.prototype': ['values'],
  Response: ['json'],
  'Response.prototype': ['bytes'],
  'Scheduler.prototype': ['yield'],
  'Selection.prototype': ['direction', 'getComposedRanges'],
  URL: ['canParse', 'parse'],
  'URLSearchParams.prototype': ['size'],
};

/** Units, functions, selectors, rules and properties. */
export const NEWER_CSS = new RegExp(
  [
    /\d([dsl]v(h|w|min|max)|cq[whib]|r?lh)\b/,
    /\b(color-mix|light-dark|oklch|oklab)\(|\b(rgb|hsl)\(from\b/,
    /:has\(|:user-(in)?valid|:nth-child\([^)]* of /,
    /@(container|scope|starting-style)\b|\((width|height) *[<>]/,
    /\bsubgrid\b|[{;]\s*(translate|rotate|scale|text-wrap|field-sizing):/,
    // Nesting
    /[{;}]\s*&|:[^{};]+;[^{};@]+\{/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
