import { fenOf, formatFen } from '@qmc/contract';
import type { FieldReading } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import type { Attempt, Derivation, Importer, RecordGuard } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import type { Refusal } from '@qmc/server-kit';
import { earlierInvoice, tailOf, normalNumber } from '../../contract';
import { FINANCE_LOCK } from '../finance-rules';
import { liveInvoices, TAIL } from '../identity';
import { isSameInvoice } from './paid-earlier';

/** Two numbers or a range in one cell would otherwise pass for one long number, and protect nothing. */
function readNumber(label: string, typed: string): FieldReading {
  const text = typed.normalize('NFKC').replace(/^="(.*)"$|^['‘’]|(?<=^\d{1,15})\.0+$/, '$1');
  const value = normalNumber({ code: null, number: text }).number;
  const isOne = /^[A-Z\d]{1,30}$/.test(value) && !/\d{7}\s+\d{7}|\d{5}\s*-\s*\d|\d\.\d/.test(text);
  return isOne ? { value } : { problem: `${label}“${typed}”应只有字母和数字，每行一张发票` };
}

const NUMBERS = ['number', 'code'] as const;

function readingOf(name: (typeof NUMBERS)[number], text: string): FieldReading {
  return readNumber(earlierInvoice.fields[name].label, text);
}

/** Excel keeps 15 digits of a number, and saves the rest as zeros. */
function cellReadingOf(name: (typeof NUMBERS)[number], text: string): FieldReading {
  const reading = readingOf(name, text);
  return /^\d{15}0{5}$/.test(String(reading.value))
    ? { problem: `“${text}”的后五位可能已被 Excel 舍为 0，请对照发票重新输入；确实如此的，请在列表中新增` }
    : reading;
}

/** Another invoice may have the same number. Its row must not take this one's place, or narrow what this one blocks. */
function refusalToReplace({ before, after, action }: Attempt): Refusal | undefined {
  if (action !== 'import-update' || !before) return undefined;
  const [name, field] =
    Object.entries(earlierInvoice.fields).find(
      ([each]) =>
        after[each] !== before[each] &&
        each !== 'remark' &&
        (before[each] !== null || ['code', 'issueDate', 'gross'].includes(each)),
    ) ?? [];
  if (!name || !field) return undefined;
  return invalidField(
    name,
    `已有号码相同的往期发票，${field.label}与本行不同。是同一张的，请在列表中修改；是另一张的，请在列表中新增`,
  );
}

export const earlierDerivation: Derivation = {
  type: earlierInvoice,
  load: () =>
    Promise.resolve((after) =>
      Object.fromEntries(
        NUMBERS.flatMap((name) =>
          after[name] ? [[name, readingOf(name, String(after[name])).value ?? after[name]]] : [],
        ),
      ),
    ),
};

export const earlierGuard: RecordGuard = {
  type: earlierInvoice,
  lock: FINANCE_LOCK,
  load: () =>
    Promise.resolve((attempt) => {
      const { after } = attempt;
      for (const name of NUMBERS) {
        const problem = after[name] ? readingOf(name, String(after[name])).problem : undefined;
        if (problem) return invalidField(name, problem);
      }
      return refusalToReplace(attempt);
    }),
};

export const earlierImporter: Importer = {
  type: earlierInvoice,
  spellings: Object.fromEntries(NUMBERS.map((name) => [name, (text: string) => cellReadingOf(name, text)])),
  loadCheck: (context) =>
    Promise.resolve(async (rows) => {
      const added = rows as unknown as readonly Partial<RecordOf<typeof earlierInvoice>>[];
      const faces = added.map(({ number = '', code = null, issueDate = null, gross }) => ({
        number,
        code,
        issueDate,
        gross: gross ? fenOf(gross) : null,
      }));
      const entered = await liveInvoices(context)
        .select(['code', 'number', 'issueDate', 'gross', 'status'])
        .where(TAIL, 'in', faces.map(tailOf))
        .where('deletedAt', 'is', null)
        .execute();
      return faces.map((face) => {
        const twin = entered.find((each) => isSameInvoice({ ...each, gross: formatFen(each.gross) }, face));
        if (!twin) return {};
        return {
          warnings: [
            twin.status === 'paid'
              ? '这张发票在本系统中也已付款，请核对是不是付了两次'
              : '这张发票已录入本系统，导入后不能再通过或付款',
          ],
        };
      });
    }),
};
