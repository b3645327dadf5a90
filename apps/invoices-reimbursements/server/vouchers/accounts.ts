import type { Change, InputOf } from '@qmc/contract';
import { selectOptions } from '@qmc/records/server';
import { audit, readSetting, Refusal, scopeOf, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { APPROVE_FORMS, invoice, OTHER_POSTINGS, reimbursement } from '../../contract';
import type { LedgerAccount, saveLedgerAccounts } from '../../contract';
import { tablesOf } from '../tables';

const SETTING = 'ledgerAccounts';

type Stored = Record<string, Pick<LedgerAccount, 'code' | 'name'> | undefined>;

const readStored = async ({ db }: Context): Promise<Stored> =>
  JSON.parse((await readSetting(db, SETTING)) ?? '{}') as Stored;

/** Also of the categories that are no longer offered, if an invoice has one. */
export async function readAccounts(context: Context): Promise<LedgerAccount[]> {
  const used = await tablesOf(context).selectFrom('invoice').select('category').distinct().execute();
  const categories = [
    ...(await selectOptions(context, invoice, { field: 'category' })),
    ...(await selectOptions(context, invoice, {
      field: 'category',
      values: used.map(({ category }) => category),
    })),
  ];
  const labels = new Map([
    ...categories.map(({ value, label }) => [`category:${value}`, label] as const),
    ...Object.entries(OTHER_POSTINGS),
  ]);
  const stored = await readStored(context);
  return [...labels].map(([key, label]) => ({ key, label, code: null, name: null, ...stored[key] }));
}

export async function saveAccounts(
  context: WriteContext,
  { accounts }: InputOf<typeof saveLedgerAccounts>,
): Promise<void> {
  if (!scopeOf(context.actor, APPROVE_FORMS).all)
    throw new Refusal(403, '会计科目关系到所有单位的凭证，需要“全部数据”的数据范围');
  await context.lock(SETTING);
  const [known, stored] = [await readAccounts(context), await readStored(context)];
  const textOf = ({ code, name }: NonNullable<Stored[string]>): string | null =>
    [code, name].filter(Boolean).join(' ') || null;
  const changes = accounts.map(({ key, ...account }): Change => {
    const before = known.find((each) => each.key === key);
    if (!before) throw new Refusal(409, '费用类别刚刚有变化，请关闭后重新打开');
    if (account.name && !account.code) throw new Refusal(422, `请填写“${before.label}”的科目编码`);
    stored[key] = account;
    return { field: key, label: before.label, before: textOf(before), after: textOf(account) };
  });
  if (changes.length === 0) return;
  await writeSetting(context.db, SETTING, JSON.stringify(stored));
  await audit(context, {
    action: 'update',
    resource: reimbursement.name,
    summary: '修改记账凭证的会计科目',
    changes,
  });
}
