import { loadSchemes } from '../../services';
import { today } from '@qmc/contract';
import type { Importer } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { certificate, CURRENT, lastDayOf } from '../../contract';
import type { Certificate } from '../../contract';
import { certificateTables } from './tables';

// Old registers add the rest of a renewed term, or count to the end of a year.
const SLACK_MONTHS = 12;

type Holding = Pick<Certificate, 'enterpriseId' | 'schemeId'>;

const keyOf = ({ enterpriseId, schemeId }: Holding): string => `${enterpriseId} ${schemeId}`;

function currentHoldings(context: Context, added: readonly Holding[]): Promise<Holding[]> {
  return certificateTables(context)
    .selectFrom('certificate')
    .select(['enterpriseId', 'schemeId'])
    .where('enterpriseId', 'in', [...new Set(added.map(({ enterpriseId }) => enterpriseId))])
    .where('status', 'in', CURRENT)
    .where('expiresOn', '>=', today())
    .where('deletedAt', 'is', null)
    .execute();
}

/** History may hold what issuing would refuse, but more often it is a slip of the hand. */
export const registerCautions: Importer = {
  type: certificate,
  async loadCheck(context) {
    const schemes = await loadSchemes(context);
    const held = new Set<string>();
    return async (rows) => {
      const added = rows as unknown as readonly Certificate[];
      for (const each of await currentHoldings(context, added)) held.add(keyOf(each));
      return added.map((each) => {
        const { schemeId, issuedOn, expiresOn, status } = each;
        const months = schemes.get(schemeId)?.termMonths;
        const isCurrent = CURRENT.some((state) => state === status) && expiresOn >= today();
        const isSecond = isCurrent && held.has(keyOf(each));
        if (isCurrent) held.add(keyOf(each));
        const warnings = [
          months !== undefined &&
            expiresOn > lastDayOf(issuedOn, months + SLACK_MONTHS) &&
            `有效期比方案的 ${months} 个月长出一年以上，请核对日期`,
          isSecond && '企业将同时持有该方案的多张证书；已被换发的，请把状态填为“已换证”',
        ].filter((warning) => warning !== false);
        return { warnings };
      });
    };
  },
};
