declare module 'webpack-subresource-integrity/util.js' {
  export function makePlaceholder(hashFuncNames: string[], chunkId: string | number): string;
}
