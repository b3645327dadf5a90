import { loadSchemes } from '../../services';
import { isDeepStrictEqual } from 'node:util';
import type { ActionRule, Derivation } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { certificate } from '../../contract';
import type { Certificate, Scheme } from '../../contract';

type Template = Pick<Scheme, 'issuer' | 'certificateTitle' | 'wording'>;

function templateOf({ issuer, certificateTitle, wording }: Template): Template {
  return { issuer, certificateTitle, wording };
}

/** The scheme as it was when the certificate was issued. */
export function schemeAsIssued(rules: Scheme, record: Certificate): Scheme {
  return {
    ...rules,
    ...templateOf(record),
    name: record.schemeName ?? rules.name,
    standard: record.standard,
  };
}

export function hasOlderTemplate(rules: Scheme, record: Certificate): boolean {
  return !isDeepStrictEqual(templateOf(rules), templateOf(record));
}

async function agencyNames({ db }: Context): Promise<Map<string, string>> {
  const agencies = db.withTables<{ agency: { id: string; name: string } }>().selectFrom('agency');
  return new Map((await agencies.select(['id', 'name']).execute()).map(({ id, name }) => [id, name]));
}

/** Copies onto a new certificate what it says of its scheme and agency. Only correcting an import names others. */
export const factsAsIssued: Derivation = {
  type: certificate,
  async load(context) {
    const [schemes, agencies] = [await loadSchemes(context), await agencyNames(context)];
    return (after, before) => {
      const rules = schemes.get(String(after.schemeId));
      const agency = { agencyName: agencies.get(String(after.agencyId)) ?? null };
      const ofScheme = rules && { schemeName: rules.name, standard: rules.standard, ...templateOf(rules) };
      // A reissue brings those of the certificate that it replaces.
      if (!before) return { ...agency, ...(!after.schemeName && ofScheme) };
      if (before.origin !== 'imported') return {};
      return {
        ...(after.agencyId !== before.agencyId && agency),
        ...(after.schemeId !== before.schemeId && ofScheme),
      };
    };
  },
};

export const reword: ActionRule<typeof certificate, 'reword'> = {
  run: async (context, { record, save }) =>
    save(templateOf((await loadSchemes(context)).get(record.schemeId) ?? record)),
};
