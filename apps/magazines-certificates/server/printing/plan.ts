import { readOutlet } from '@qmc/outlet';
import type { OutletSettings } from '@qmc/outlet';
import { getRecord } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { checkPagePath, scheme } from '../../contract';
import type { Certificate, PrintWarning, Scheme } from '../../contract';
import { hasOlderTemplate } from '../certificates/as-issued';
import { checkAddress } from './check-address';
import { loadCoverage } from './font';
import type { Sheet, SheetText } from './print-job';
import { certificateText, mapText, sampleText } from './sheet-text';

/** In place of an id, in the QR code of a sample. */
export const SAMPLE_ID = 'sample';

const WHERE = '请系统管理员在“平台信息”页点击“设置对外接口”';
const NAMED = 5;
const GAP = '\u3000';

export interface Plan {
  sheets: Sheet[];
  schemes: Scheme[];
  warnings: PrintWarning[];
}

interface Draft {
  path: string;
  rules: Scheme;
  text: SheetText;
}

function some(names: readonly string[]): string {
  return names.slice(0, NAMED).join('、') + (names.length > NAMED ? ' 等' : '');
}

/** The warnings that apply, from their messages by code. */
function warningsOf(messages: Record<string, string | false>): PrintWarning[] {
  return Object.entries(messages).flatMap(([code, message]) => (message ? { code, message } : []));
}

function outletWarnings({ address, enabled }: OutletSettings): PrintWarning[] {
  return warningsOf({
    'no-address': !address && `还没有设置对外地址，证书上不会有查验二维码。${WHERE}，填写对外地址并开启。`,
    'outlet-off':
      Boolean(address) &&
      !enabled &&
      `对外接口没有开启，证书上的二维码暂时打不开。${WHERE}并开启；开启后不用重新打印。`,
  });
}

/** Pasted text brings tabs, odd spaces and marks that have no shape, none of which a font need have. */
function plain(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}|\r/gu, '')
    .replace(/[^\S\n\u3000]/g, ' ');
}

function missingWarning(missing: ReadonlyMap<string, ReadonlySet<string>>): PrintWarning[] {
  const named = [...missing].map(([character, numbers]) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return `“${character}”（U+${code}，见 ${some([...numbers])}）`;
  });
  const message = `证书字体中没有${some(named)}，只能留出空位，打印后手写补上。`;
  return warningsOf({ 'missing-characters': named.length > 0 && message });
}

async function planOf(context: Context, drafts: readonly Draft[], own: PrintWarning[]): Promise<Plan> {
  const outlet = await readOutlet(context.db);
  const isCovered = await loadCoverage();
  const missing = new Map<string, Set<string>>();
  const sheets = drafts.map(({ path, rules, text }) => ({
    schemeId: rules.id,
    link: outlet.address && outlet.address + path,
    text: mapText(text, (words) =>
      plain(words).replace(/./gu, (character) => {
        if (isCovered(character)) return character;
        missing.set(character, (missing.get(character) ?? new Set<string>()).add(text.number));
        return GAP;
      }),
    ),
  }));
  return {
    sheets,
    schemes: [...new Set(drafts.map(({ rules }) => rules))],
    warnings: [...outletWarnings(outlet), ...own, ...missingWarning(missing)],
  };
}

export async function planCertificates(context: Context, records: readonly Certificate[]): Promise<Plan> {
  const schemes = new Map<string, Scheme>();
  const drafts = [];
  const older = [];
  for (const record of records) {
    // The right to print a certificate takes in its template.
    const rules =
      schemes.get(record.schemeId) ?? (await getRecord(withAllRights(context), scheme, record.schemeId));
    schemes.set(rules.id, rules);
    drafts.push({ path: checkAddress(record), rules, text: certificateText(rules, record) });
    if (hasOlderTemplate(rules, record)) older.push(record.number);
  }
  const marked = drafts.flatMap(({ text }) => (text.mark ? `${text.number} ${text.mark}` : []));
  const message = `有 ${marked.length} 张证书不是有效状态（${some(marked)}），会印上状态水印，仅供存档。`;
  const advice = `${some(older)} 按发证时的标题、发证机构和正文打印，与方案现在的不同。要改用现在的，请在证书查询中点“更正模板文字”。`;
  const own = { 'not-valid': marked.length > 0 && message, 'older-template': older.length > 0 && advice };
  return planOf(context, drafts, warningsOf(own));
}

export async function planSample(context: Context, id: string): Promise<Plan> {
  const rules = await getRecord(context, scheme, id);
  return planOf(context, [{ path: checkPagePath(SAMPLE_ID), rules, text: sampleText(rules) }], []);
}
