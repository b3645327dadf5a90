import type { Derivation } from '@qmc/records/server';
import { enterprise, member } from '../contract';

/** A name that is replaced becomes a former name, so that searches, registers and payments under it still find the record. */
export const formerNames = [enterprise, member].map((type): Derivation => ({
  type,
  load: () =>
    Promise.resolve((after, before): Record<string, string> => {
      if (!before || before.deletedAt || before.name === after.name) return {};
      const all = new Set([...(after.formerNames?.toString().split('、') ?? []), String(before.name)]);
      const names = [...all].filter((name) => name !== after.name);
      // The history keeps those that no longer fit.
      while (names.join('、').length > type.fields.formerNames.max) names.shift();
      return { formerNames: names.join('、') };
    }),
}));
