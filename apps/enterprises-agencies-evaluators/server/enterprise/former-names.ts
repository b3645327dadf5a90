import type { Derivation } from '@qmc/records/server';
import { enterprise } from '../../contract';

/** A name that is replaced becomes a former name, so that searches and registers under it still find the enterprise. */
export const formerNames: Derivation = {
  type: enterprise,
  load: () =>
    Promise.resolve((after, before): Record<string, string> => {
      if (!before || before.deletedAt || before.name === after.name) return {};
      const all = new Set([...(after.formerNames?.toString().split('、') ?? []), String(before.name)]);
      const names = [...all].filter((name) => name !== after.name);
      // The history keeps those that no longer fit.
      while (names.join('、').length > enterprise.fields.formerNames.max) names.shift();
      return { formerNames: names.join('、') };
    }),
};
