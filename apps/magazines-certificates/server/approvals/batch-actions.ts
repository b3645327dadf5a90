import { addDays, today } from '@qmc/contract';
import { nameOf, textOf } from '@qmc/records/contract';
import { actionRules, folded, namesIn, obstacle, rowsFound } from '@qmc/records/server';
import { announce, Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { approvalBatch, approvalEntry, objection, USUAL_PUBLICITY_DAYS } from '../../contract';
import type { Batch, Entry } from '../../contract';
import { loadEnterprises } from '../certificates/issue';
import { issueAll } from './issue-batch';
import { askForSignature, loadUnsigned, signOff } from './sign-off';
import { entriesOf } from './stored';

/** The public must be shown the enterprise that will get the certificate. */
function misnaming({ name, creditCode }: Entry, enterprise: object): string | undefined {
  const [title = '', former = '', code] = ['name', 'formerNames', 'creditCode'].map(
    (field) => textOf(enterprise, field) ?? undefined,
  );
  const isKnown = [folded(title), ...namesIn(former)].includes(folded(name));
  if (isKnown && (!creditCode || !code || creditCode === code)) return undefined;
  return `名单中的“${name}”对应企业档案“${title}”，但${isKnown ? '信用代码' : '名称'}不同。请按档案修改这一条；选错了企业就删除后重新添加`;
}

/** Says what keeps each draft's list from being publicised. */
async function loadListFaults(
  context: Context,
  batches: readonly Batch[],
): Promise<(batch: Batch) => string | undefined> {
  const draftIds = batches.filter(({ status }) => status === 'draft').map(({ id }) => id);
  const all = await entriesOf(context, ...draftIds);
  const enterprises = await loadEnterprises(context, all);
  return (batch) => {
    const entries = all.filter(({ batchId }) => batchId === batch.id);
    if (entries.length === 0) return `${nameOf(approvalBatch, batch)}中还没有企业，请先添加或导入`;
    const twice = entries.find(
      (entry) => entries.find((other) => other.enterpriseId === entry.enterpriseId) !== entry,
    );
    if (twice) return `${twice.name}在名单中出现了两次，请先删除一条`;
    return entries.map((entry) => misnaming(entry, enterprises.get(entry.enterpriseId) ?? {})).find(Boolean);
  };
}

function loadOpenObjections(context: Context, batches: readonly Batch[]): Promise<{ batchId: unknown }[]> {
  const filters = { batchId: batches.map(({ id }) => id), status: 'open' };
  return rowsFound(context, objection, { filters }).select('batchId').execute();
}

/** What may be done with entries and objections follows their batch. */
async function announceLists(context: WriteContext): Promise<void> {
  for (const { name } of [approvalEntry, objection]) await announce(context, name);
}

export const batchActions = actionRules(approvalBatch, {
  publicize: {
    may: async ({ load }, batch) => obstacle((await load(loadListFaults))(batch)),
    async run(context, { input, save }) {
      const publicityFrom = input.publicityFrom ?? today();
      await save({
        publicityFrom,
        publicityTo: input.publicityTo ?? addDays(publicityFrom, USUAL_PUBLICITY_DAYS - 1),
      });
      await announceLists(context);
    },
  },
  withdraw: {
    async run(context, { save }) {
      await save({
        publicityFrom: null,
        publicityTo: null,
        preparedBy: null,
        signedBy: null,
        signedOn: null,
      });
      await announceLists(context);
    },
  },
  finish: {
    async may({ load }, { id, name, status, publicityTo }) {
      if (status === 'publicity')
        return new Refusal(409, `“${name}”公示到 ${String(publicityTo)}（含当天），次日起才能结束公示`);
      const open = (await load(loadOpenObjections)).filter(({ batchId }) => batchId === id).length;
      return obstacle(open > 0 && `“${name}”还有 ${open} 条异议没有处理，不能结束公示`);
    },
    async run(context, { save }) {
      await askForSignature(context, await save({ preparedBy: context.actor.id }));
      await announceLists(context);
    },
  },
  signOff,
  issue: {
    // A plan reads every entry, which is too slow for each row of a list. Its dialog asks `previewIssue`.
    may: async ({ load }, batch) => obstacle((await load(loadUnsigned))(batch)),
    run: (context, { record }) => issueAll(context, record),
  },
});
