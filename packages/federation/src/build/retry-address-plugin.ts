import webpack from 'webpack';
import type { Compiler } from 'webpack';
import { SERVER_WAS_AWAY } from '../runtime';

const { RuntimeGlobals, RuntimeModule } = webpack.runtime;

class RetryAddressModule extends RuntimeModule {
  constructor() {
    super('retry under a new address', RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    return `
      var load = ${RuntimeGlobals.loadScript}, asked = {};
      var entryRetried = /[?]retry=/.test(document.currentScript ? document.currentScript.src : '');
      ${RuntimeGlobals.loadScript} = function (url, done, key, chunkId) {
        var address = entryRetried || asked[url] ? url + '?retry=' + Date.now() : url;
        asked[url] = true;
        return load(address, function (event) {
          if (event.type !== 'error' || !globalThis.${SERVER_WAS_AWAY}) return done(event);
          globalThis.${SERVER_WAS_AWAY}().then(function (wasAway) {
            if (wasAway) ${RuntimeGlobals.loadScript}(url, done, key, chunkId);
            else done(event);
          });
        }, key, chunkId);
      };`;
  }
}

/**
 * A browser queues a request behind a hung one for the same address, so a second try needs another. So does a
 * first try after the entry has failed: the chunk's preload may have failed with it, and would be the answer.
 */
export function retryAddressPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('RetryAddress', (compilation) => {
    compilation.hooks.runtimeRequirementInTree.for(RuntimeGlobals.loadScript).tap('RetryAddress', (chunk) => {
      compilation.addRuntimeModule(chunk, new RetryAddressModule());
    });
  });
}
