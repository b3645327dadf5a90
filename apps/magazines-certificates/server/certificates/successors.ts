import { loadSchemes } from '../../services';
// Certificates that replace a valid one before its renewal.
import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { ActionInput } from '@qmc/records/contract';
import { getRecord, obstacle } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { certificate, levelsBeyond, scheme } from '../../contract';
import type { Certificate } from '../../contract';
import { addNumbered, holderOf, loadEnterprises, renew, replace } from './issue';

/** The successor keeps the expiry and the audits due. Nothing was assessed anew, so it stands under the scheme as that was. */
async function withinTerm(
  context: WriteContext,
  verb: 'reissue' | 'downgrade',
  previous: Certificate,
  { reason, ...given }: ActionInput<typeof certificate, 'reissue'>,
): Promise<Certificate> {
  const rules = await getRecord(context, scheme, previous.schemeId);
  const holder = await holderOf(context, previous.enterpriseId);
  const { level, scope, agencyId, evaluatorId, expiresOn, termFrom, auditWindows, lastAuditOn } = previous;
  const carried = { level, scope, agencyId, evaluatorId };
  const term = { issuedOn: today(), expiresOn, termFrom, auditWindows, lastAuditOn };
  const { schemeName, standard, issuer, certificateTitle, wording } = previous;
  const facts = { schemeName, standard, issuer, certificateTitle, wording };
  const origin = verb === 'reissue' ? 'reissued' : 'downgraded';
  const next = await addNumbered(
    context,
    rules,
    { ...carried, ...given, ...holder, ...term, ...facts, origin },
    reason,
    previous,
  );
  return replace(context, verb, previous, next, reason);
}

export const reissue: ActionRule<typeof certificate, 'reissue'> = {
  async may({ load }, { enterpriseId, holderName, creditCode }) {
    const holder = (await load(loadEnterprises)).get(enterpriseId);
    const isSame = holder?.name === holderName && holder.creditCode === creditCode;
    return obstacle(isSame && `企业档案中的名称仍是“${holderName}”，请先在“认证企业管理”中改名，再换证`);
  },
  run: (context, { record, input }) => withinTerm(context, 'reissue', record, input),
};

export function regrade(
  verb: 'upgrade' | 'downgrade',
): ActionRule<typeof certificate, 'upgrade' | 'downgrade'> {
  const [way, end] = verb === 'upgrade' ? ['高', '最高'] : ['低', '最低'];
  return {
    async may({ load }, record) {
      const rules = (await load(loadSchemes)).get(record.schemeId);
      return rules && levelsBeyond(rules, record.level, verb).length > 0
        ? undefined
        : new Refusal(409, `${nameOf(certificate, record)}已是${end}等级`);
    },
    async run(context, { record, input }) {
      const levels = levelsBeyond(await getRecord(context, scheme, record.schemeId), record.level, verb);
      if (!levels.includes(input.level))
        throw invalidField('level', `请选择比${record.level}${way}的等级：${levels.join('、')}`);
      return verb === 'upgrade'
        ? renew(context, record, input, { origin: 'upgraded' })
        : withinTerm(context, verb, record, input);
    },
  };
}
