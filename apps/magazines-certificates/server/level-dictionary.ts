import { loadSchemes } from '../services';
import type { OwnDictionary } from '@qmc/records/server';
import { LEVEL_DICTIONARY, levelsOf } from '../contract';
import { loadBatches } from './approvals/stored';

export const levelDictionary: OwnDictionary = {
  name: LEVEL_DICTIONARY,
  values: async (context) => [...new Set([...(await loadSchemes(context)).values()].flatMap(levelsOf))],
  async narrow(context) {
    const schemes = await loadSchemes(context);
    const batches = await loadBatches(context);
    return ({ schemeId, batchId }) => {
      const rules = schemes.get(String(schemeId ?? batches.get(String(batchId))?.schemeId));
      return rules ? levelsOf(rules) : [];
    };
  },
};
