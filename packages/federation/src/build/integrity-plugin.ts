import webpack from 'webpack';
import type { Compilation, Compiler } from 'webpack';
import { SubresourceIntegrityPlugin } from 'webpack-subresource-integrity';
import { makePlaceholder } from 'webpack-subresource-integrity/util.js';
import { integrityOf } from '../release';

const HASHES: [string] = ['sha384'];

/** A browser runs a script whose hash is missing, so the build must not let one through. */
function refuseUnchecked(compilation: Compilation): void {
  const texts = compilation.getAssets().map(({ source }) => source.source().toString());
  for (const chunk of compilation.chunks) {
    if (chunk.canBeInitial() || chunk.hasRuntime()) continue;
    for (const file of chunk.files) {
      const content = file.endsWith('.js') && compilation.getAsset(file)?.source.buffer();
      const hash = content && integrityOf(content);
      if (hash && !texts.some((text) => text.includes(hash)))
        compilation.errors.push(new webpack.WebpackError(`${file} would be loaded without its hash`));
    }
  }
}

/**
 * Makes browsers check every chunk against its hash. Two screens that use the same shared modules get a
 * chunk without a file, whose placeholder the library would leave unresolved and fail the build on.
 */
export function integrityPlugin(compiler: Compiler): void {
  new SubresourceIntegrityPlugin({ hashFuncNames: HASHES }).apply(compiler);
  compiler.hooks.thisCompilation.tap('ChunksWithoutFiles', (compilation) => {
    // The library takes the id 0 for no id, and would give that chunk no hash.
    compilation.usedChunkIds = new Set([0]);
    compilation.hooks.afterProcessAssets.tap('UncheckedChunks', () => refuseUnchecked(compilation));
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE - 1;
    compilation.hooks.processAssets.tap({ name: 'ChunksWithoutFiles', stage }, () => {
      const placeholders = [...compilation.chunks].flatMap(({ id, files }) =>
        id !== null && files.size === 0 ? [makePlaceholder(HASHES, id)] : [],
      );
      for (const { name, source } of compilation.getAssets()) {
        const text = source.source().toString();
        const cleared = placeholders.reduce((rest, placeholder) => rest.replaceAll(placeholder, ''), text);
        if (cleared !== text) compilation.updateAsset(name, new webpack.sources.RawSource(cleared));
      }
    });
  });
}
