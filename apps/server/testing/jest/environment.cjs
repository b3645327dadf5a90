// Jest would load whatever this file requires at once through transform.cjs, so it waits until it is called.
let Environment;

/** Sucrase keeps each line in its place, so a stack trace needs no source map. */
function compile(source, filePath) {
  const url = JSON.stringify(require('node:url').pathToFileURL(filePath));
  const options = {
    transforms: ['typescript', 'imports', ...(filePath.endsWith('.tsx') ? ['jsx'] : [])],
    jsxRuntime: 'automatic',
    production: true,
    disableESTransforms: true,
    filePath,
  };
  return require('sucrase').transform(source.replaceAll('import.meta.url', url), options).code;
}

module.exports = function (config, context) {
  if (!Environment) {
    require('pirates').addHook(compile, { exts: ['.ts', '.tsx'] });
    Environment = require('../worker/environment.ts').ServerEnvironment;
  }
  return new Environment(config, context);
};
