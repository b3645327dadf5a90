import { addDays, formatDate, today } from '@qmc/contract';
import { fillWording, lastDayOf, levelsOf, mentions, seriesOf } from '../../contract';
import type { Certificate, Placeholder, Scheme } from '../../contract';
import { schemeAsIssued } from '../certificates/as-issued';
import type { SheetText } from './print-job';

const DEFAULT_WORDING = '经评价，该组织通过{认证方案}，达到下列等级，特发此证。';
const LONGEST_OWN_TITLE = 16;
/** Each gets a line of its own, unless the wording has it. */
const FACTS = ['依据标准', '认证范围', '评价机构'] as const;

type Printed = Pick<
  Certificate,
  'number' | 'holderName' | 'creditCode' | 'level' | 'scope' | 'issuedOn' | 'expiresOn'
> & { agency: string | null };

const inWords = (day: string): string => formatDate(day, 'YYYY年MM月DD日').replace(/(?<=[年月])0/g, '');

/** Since when a certificate has had its status. Nobody records an expiry, so `changedOn` may be of an earlier change. */
export function statusSince({ status, expiresOn, changedOn }: Certificate): string | null {
  return status === 'expired' ? addDays(expiresOn, 1) : changedOn;
}

function defaultTitle({ name }: Scheme): string {
  const title = name.endsWith('证书') ? name : `${name}证书`;
  return title.length > LONGEST_OWN_TITLE ? '认证证书' : title;
}

function fill(rules: Scheme, printed: Printed, mark: string, notice: string): SheetText {
  const wording = rules.wording ?? DEFAULT_WORDING;
  const [issuedOn, expiresOn] = [inWords(printed.issuedOn), inWords(printed.expiresOn)];
  const values: Record<Placeholder, string | null> = {
    企业名称: printed.holderName,
    信用代码: printed.creditCode,
    认证方案: rules.name,
    等级: printed.level,
    认证范围: printed.scope,
    依据标准: rules.standard,
    评价机构: printed.agency,
    证书编号: printed.number,
    发证日期: issuedOn,
    有效期至: expiresOn,
    发证机构: rules.issuer,
  };
  return {
    issuer: rules.issuer ?? '',
    title: rules.certificateTitle ?? defaultTitle(rules),
    number: printed.number,
    holder: printed.holderName,
    creditCode: printed.creditCode ?? '',
    wording: fillWording(wording, values),
    level: printed.level,
    facts: FACTS.flatMap((name): SheetText['facts'] => {
      const value = values[name];
      return value && !mentions(wording, name) ? [[name, value]] : [];
    }),
    issuedOn,
    expiresOn,
    mark,
    notice,
  };
}

export function certificateText(present: Scheme, record: Certificate): SheetText {
  const rules = schemeAsIssued(present, record);
  const printed = { ...record, agency: record.agencyName };
  if (record.status === 'valid') return fill(rules, printed, '', '');
  const mark = `已${String(record.labels.status).replace(/^已/, '')}`;
  const since = statusSince(record);
  return fill(rules, printed, mark, `本证书${mark}${since ? `（${inWords(since)}起）` : ''}，此件仅供存档`);
}

export function sampleText(rules: Scheme): SheetText {
  const [issuedOn, level = ''] = [today(), ...levelsOf(rules)];
  const { prefix, digits, suffix } = seriesOf(rules.numberPattern, { issuedOn, level });
  const printed = {
    number: `${prefix}${'X'.repeat(digits)}${suffix}`,
    holderName: '示例科技有限公司',
    creditCode: 'X'.repeat(18),
    level,
    scope: '示例产品的设计、生产和售后服务',
    agency: '示例评价中心',
    issuedOn,
    expiresOn: lastDayOf(issuedOn, rules.termMonths),
  };
  return fill(rules, printed, '样张', '样张仅供核对版式，不是证书');
}

export function mapText({ facts, ...words }: SheetText, change: (text: string) => string): SheetText {
  const changed = Object.entries(words).map(([name, text]) => [name, change(text)]);
  return {
    ...(Object.fromEntries(changed) as typeof words),
    facts: facts.map(([label, value]) => [label, change(value)]),
  };
}
