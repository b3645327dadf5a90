import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { actionRules } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import { certificate } from '../../contract';
import { reword } from './as-issued';
import { recordAudit, withdrawAudit } from './audits';
import { mayRenew, renew } from './issue';
import { regrade, reissue } from './successors';
import { noteEvent } from './timeline';

function changeStatus(
  verb: 'suspend' | 'resume' | 'revoke' | 'cancel',
): ActionRule<typeof certificate, typeof verb> {
  return {
    async run(context, { record, input: { reason, effectiveOn }, save }) {
      const happenedOn = effectiveOn ?? today();
      const earliest = record.changedOn ?? record.issuedOn;
      if (happenedOn < earliest)
        throw invalidField(
          'effectiveOn',
          `生效日期不能早于${nameOf(certificate, record)}的${record.changedOn ? '上一次状态变更' : '发证日期'}（${earliest}）`,
        );
      await save({ changedOn: happenedOn });
      await noteEvent(context, record, { action: verb, happenedOn, reason });
    },
  };
}

export const certificateActions = actionRules(certificate, {
  audit: recordAudit,
  withdrawAudit,
  renew: { may: mayRenew, run: (context, { record, input }) => renew(context, record, input) },
  reissue,
  upgrade: regrade('upgrade'),
  downgrade: regrade('downgrade'),
  suspend: changeStatus('suspend'),
  resume: changeStatus('resume'),
  revoke: changeStatus('revoke'),
  cancel: changeStatus('cancel'),
  reword,
  // A number is taken for good, so deleting a certificate and importing it again would not do.
  relink: {
    may: (_page, record) =>
      record.origin === 'imported' && !(record.status === 'replaced' && record.changedOn)
        ? undefined
        : new Refusal(409, `${nameOf(certificate, record)}是本系统发出的，或已经换证，不能更正`),
    run: (_context, { input: { enterpriseId, schemeId, level }, save }) =>
      save({ enterpriseId, schemeId, level }),
  },
});
