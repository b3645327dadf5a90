const { createTransformer } = require('@swc/jest');

const compiler = createTransformer({ jsc: { target: 'es2023', parser: { syntax: 'typescript' } } });

// What may need Jest's globals.
const IN_SANDBOX = /\.test\.ts$|[\\/]apps[\\/][^\\/]+[\\/]testing[\\/](?!worker)/;

/** Compiles tests and their helpers. Any other module only fetches the one copy that its worker has loaded. */
module.exports = {
  process: (source, file, options) =>
    IN_SANDBOX.test(file)
      ? compiler.process(source, file, options)
      : { code: 'module.exports = worker.require(__filename);' },
};
