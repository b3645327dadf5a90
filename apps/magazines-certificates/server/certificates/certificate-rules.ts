import { CERTIFICATES_LOCK, loadSchemes } from '../../services';
import { fieldOf, nameOf } from '@qmc/records/contract';
import type { Attempt, Derivation, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import { certificate, levelsOf } from '../../contract';
import type { Certificate } from '../../contract';
import { auditDueOn } from './audit-plan';

const AS_ISSUED = [
  'holderName',
  'creditCode',
  'level',
  'scope',
  'agencyId',
  'evaluatorId',
  'issuedOn',
  'expiresOn',
  'lastAuditOn',
];

/** Whatever comes without an origin is history from a register. Its term follows its dates, and its audits its scheme. */
export const certificateDerivation: Derivation = {
  type: certificate,
  async load(context) {
    const schemes = await loadSchemes(context);
    return (after) => {
      const {
        origin = null,
        schemeId,
        issuedOn,
        expiresOn,
        status,
        lastAuditOn = null,
        ...kept
      } = after as Partial<Certificate>;
      if (!issuedOn || !expiresOn) return {};
      const isImported = origin === null || origin === 'imported';
      const term = {
        termFrom: isImported ? issuedOn : (kept.termFrom ?? null),
        auditWindows: (isImported ? schemes.get(String(schemeId)) : kept)?.auditWindows ?? null,
      };
      const due = auditDueOn({ ...term, expiresOn, lastAuditOn, status: String(status) });
      return { ...term, origin: origin ?? 'imported', auditDueOn: due };
    };
  },
};

/** What was issued or decided here is evidence: only an action changes it. */
function refusalToRewrite({ before, after, action = 'update' }: Attempt): Refusal | undefined {
  if (!before || action in certificate.actions) return undefined;
  const name = nameOf(certificate, before);
  const isImported = before.origin === 'imported';
  if (after.deletedAt && !before.deletedAt && (!isImported || before.changedOn))
    return new Refusal(
      409,
      `${name}${isImported ? '导入后已有状态变更' : '是本系统发出的'}，不能删除；不再使用请注销`,
    );
  const changed = AS_ISSUED.filter((field) => after[field] !== before[field]);
  const [first] = changed;
  if (first && !isImported)
    return invalidField(
      first,
      `${name}已发出，${fieldOf(certificate, first).label}不能修改；有误请注销后重新发证`,
    );
  const overwritten = changed.find((field) => before[field] !== null);
  if (overwritten && before.changedOn)
    return invalidField(
      overwritten,
      `${name}导入后已有状态变更，${fieldOf(certificate, overwritten).label}不能再修改`,
    );
  // An old copy of the register must not undo an audit. No import clears a field.
  if (after.lastAuditOn && before.lastAuditOn && after.lastAuditOn < before.lastAuditOn)
    return invalidField(
      'lastAuditOn',
      `${name}已记有 ${before.lastAuditOn} 的监督审核，不能改早。导入时请清空这一格；记录确实有误时，请先在“更正”中清空它`,
    );
  return undefined;
}

export const certificateGuard: RecordGuard = {
  type: certificate,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const schemes = await loadSchemes(context);
    return (attempt) => {
      const { after } = attempt;
      const rules = schemes.get(String(after.schemeId));
      if (rules && !after.deletedAt && !levelsOf(rules).includes(String(after.level)))
        return invalidField(
          'level',
          `“${rules.name}”没有“${String(after.level)}”这个等级，只有${levelsOf(rules).join('、')}`,
        );
      return refusalToRewrite(attempt);
    };
  },
};
