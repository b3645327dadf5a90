import { formatMinute } from '@qmc/contract';
import { CURRENT } from '../../contract';
import type { PublicCertificate } from '../../contract';

const MEANINGS: Record<string, string | undefined> = {
  valid: '本证书现行有效',
  suspended: '本证书已暂停，暂停期间不得使用',
  expired: '本证书已过有效期',
  replaced: '本证书已由新证书取代',
  revoked: '本证书已被撤销，不再有效',
  cancelled: '本证书已注销，不再有效',
};

interface Verdict {
  heading: string;
  lines: string[];
  /** After a restore, a certificate that was current may have changed since. */
  isUnsure: boolean;
}

export function verdictOn({ status, statusLabel, changedOn, asOf }: PublicCertificate): Verdict {
  const since = changedOn ? [`自 ${changedOn} 起${status === 'valid' ? '恢复' : ''}`] : [];
  // The other states are final.
  return asOf !== null && CURRENT.some((each) => each === status)
    ? {
        heading: `截至 ${formatMinute(asOf)} ${statusLabel}`,
        lines: ['此后的状态变更尚未核对，请向发证机构核实', ...since],
        isUnsure: true,
      }
    : { heading: statusLabel, lines: [MEANINGS[status] ?? '', ...since], isUnsure: false };
}

export function factsOfCertificate(found: PublicCertificate): Record<string, string | null> {
  return {
    证书编号: found.number,
    获证企业: found.holderName,
    信用代码: found.creditCode,
    认证方案: found.scheme,
    等级: found.level,
    认证范围: found.scope,
    发证日期: found.issuedOn,
    有效期至: found.expiresOn,
    评价机构: found.agency,
    发证机构: found.issuer,
  };
}

export function checkedAt(): string {
  return `查验时间 ${formatMinute(new Date())}（北京时间）`;
}
