// Stands for zod in the contracts that a page loads. Only the server runs their schemas, and zod would be a
// fifth of a remote's weight. This is CommonJS, so that it answers to every name that zod has.
/** @type {object} */
const inert = new Proxy(() => undefined, {
  apply: () => inert,
  get(_target, name) {
    if (/parse/i.test(String(name)))
      throw new Error("A page cannot run a contract's schema. Check a field with readField.");
    return inert;
  },
});

module.exports = inert;
