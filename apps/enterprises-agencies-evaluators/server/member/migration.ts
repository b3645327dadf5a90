import { addDays, today } from '@qmc/contract';
import { foldForSearch, newId, timestamp } from '@qmc/server-kit';
import type { Migration } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { CreateTableBuilder, Kysely } from 'kysely';

type Loose = Kysely<Record<string, Record<string, string | number | null>>>;
type Table = CreateTableBuilder<string, string>;
type Tools = Parameters<Extract<Migration, { up: unknown }>['up']>[0];

async function createTables({ db, recordTable, sortableText, index }: Tools): Promise<void> {
  const added = {
    member: { text: ['formerNames', 'leftOn', 'dueOn', 'defaultsOn'], bigint: ['balance'] },
    dues: { text: ['tier', 'branchId', 'dueOn', 'status'], bigint: ['waived', 'payable', 'paid', 'balance'] },
  };
  for (const [table, kinds] of Object.entries(added))
    for (const type of ['text', 'bigint'] as const)
      for (const column of kinds[type]) await db.schema.alterTable(table).addColumn(column, type).execute();
  const withColumns = (table: Table, texts: string, ids = ''): Table => {
    const plain = texts.split(' ').reduce((builder, name) => builder.addColumn(name, 'text'), table);
    // In the collation of record ids, so that an index serves a comparison with one.
    return ids
      .split(' ')
      .filter(Boolean)
      .reduce((builder, name) => builder.addColumn(name, sortableText), plain);
  };
  const plainTable = (name: string): Table =>
    db.schema.createTable(name).addColumn('id', sortableText, (column) => column.primaryKey());
  await withColumns(recordTable('duesRate'), 'tier remark')
    .addColumn('year', 'integer')
    .addColumn('amount', 'bigint')
    .addUniqueConstraint('rateOfYear', ['tier', 'year'])
    .execute();
  await withColumns(
    recordTable('duesPayment'),
    'kind paidOn receiptNumber payer status reversal remark',
    'memberId duesId bankLineId',
  )
    .addColumn('year', 'integer')
    .addColumn('amount', 'bigint')
    .execute();
  await withColumns(
    recordTable('contact'),
    'name roles jobTitle mobile landline email remark',
    'nameSort enterpriseId memberId',
  ).execute();
  await withColumns(
    recordTable('followUp'),
    'happenedOn note nextOn status',
    'enterpriseId memberId ownerId',
  ).execute();
  await withColumns(plainTable('membershipGap'), 'leftOn backOn', 'memberId').execute();
  await withColumns(
    plainTable('bankLine'),
    'receivedOn payer memo serial returnedOn ignoredAt unitId createdBy',
  )
    .addColumn('amount', 'bigint')
    .execute();
  await withColumns(db.schema.createTable('duesNotice'), 'kind channel createdAt', 'duesId sendId')
    .addColumn('letter', 'integer')
    .addPrimaryKeyConstraint('duesNoticeKey', ['duesId', 'sendId'])
    .execute();
  const indexed = {
    dues: 'year',
    duesPayment: 'memberId duesId bankLineId receiptNumber',
    contact: 'enterpriseId memberId',
    followUp: 'enterpriseId memberId ownerId',
    membershipGap: 'memberId',
    bankLine: 'receivedOn',
  };
  for (const [table, columns] of Object.entries(indexed))
    for (const column of columns.split(' ')) await index(table, column);
}

/** No deadline was kept, so a bill falls due when its year ends. One with a date of payment gets that payment. */
async function carryBills(db: Loose): Promise<void> {
  const ofMember = (column: string): unknown =>
    sql`(select ${sql.ref(column)} from member where member.id = dues.member_id)`;
  await sql`update dues set tier = ${ofMember('tier')}, branch_id = ${ofMember('branchId')}, unit_id = ${ofMember('unitId')},
    due_on = cast(year as text) || '-12-31', waived = 0, payable = amount,
    paid = case when paid_on is null then 0 else amount end,
    balance = case when paid_on is null then amount else 0 end,
    status = case when paid_on is null and amount > 0 then 'unpaid' else 'paid' end`.execute(db);
  const paid = await db
    .selectFrom('dues')
    .selectAll()
    .where('paid', '>', 0)
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  for (const { id, memberId, year, amount, paidOn, receiptNumber, unitId, updatedBy, updatedAt } of paid)
    await db
      .insertInto('duesPayment')
      .values({
        id: newId(),
        version: 1,
        unitId,
        createdBy: updatedBy,
        createdAt: updatedAt,
        updatedBy,
        updatedAt,
        searchText: foldForSearch(String(receiptNumber ?? '')),
        duesId: id,
        memberId,
        year,
        kind: 'payment',
        amount,
        paidOn,
        receiptNumber,
        status: 'posted',
      })
      .execute();
}

interface Past {
  leftOn: string | null;
  markedOn?: string;
  markedBy?: string | null;
}

/** The history knows when each member left, came back, and was marked 欠费. */
async function readPast(db: Loose): Promise<Map<unknown, Past>> {
  const pasts = new Map<unknown, Past>();
  const steps = await db
    .selectFrom('recordHistory')
    .select(['recordId', 'at', 'actorId', 'changes'])
    .where('resource', '=', 'member')
    .orderBy('version')
    .execute();
  for (const { recordId: memberId = null, at, actorId, changes } of steps) {
    const [from, to] = (JSON.parse(String(changes)) as { status?: (string | null)[] }).status ?? [];
    const [was, is] = [from, to].map((state) => state === 'active' || state === 'arrears');
    const past = pasts.get(memberId) ?? { leftOn: null };
    const day = today(new Date(String(at)));
    if (is && past.leftOn)
      await db
        .insertInto('membershipGap')
        .values({ id: newId(), memberId, leftOn: past.leftOn, backOn: day })
        .execute();
    if (was !== is) past.leftOn = was ? day : null;
    pasts.set(
      memberId,
      to === 'arrears' ? { ...past, markedOn: day, markedBy: actorId as string | null } : past,
    );
  }
  return pasts;
}

const UNEXPLAINED =
  '升级前被标记为欠费，但没有未缴的会费记录。请核对并补录欠缴年度的账单；有了任何新账单，状态就改按账单得出。';

async function carryMembers(db: Loose): Promise<void> {
  const pasts = await readPast(db);
  const yesterday = addDays(today(), -1);
  for (const { id = null, status, joinedOn, unitId = null, deletedAt } of await db
    .selectFrom('member')
    .selectAll()
    .execute()) {
    const { leftOn = null, markedOn = today(), markedBy = null } = pasts.get(id) ?? {};
    const isMarked = status === 'arrears';
    // A clerk has found this year's dues overdue already.
    if (isMarked)
      await db
        .updateTable('dues')
        .set({ dueOn: yesterday })
        .where('memberId', '=', id)
        .where('balance', '>', 0)
        .where('dueOn', '=', `${today().slice(0, 4)}-12-31`)
        .execute();
    const bills = await db
      .selectFrom('dues')
      .selectAll()
      .where('memberId', '=', id)
      .where('deletedAt', 'is', null)
      .orderBy('year')
      .execute();
    const unpaid = bills.filter(({ balance }) => balance);
    const hasPaidSince = bills.some(
      ({ paidOn, year }) => paidOn && (String(paidOn) >= markedOn || String(year) >= markedOn.slice(0, 4)),
    );
    const isUnexplained =
      isMarked && !hasPaidSince && !unpaid.some(({ dueOn }) => String(dueOn) <= yesterday);
    await db
      .updateTable('member')
      .set({
        leftOn: leftOn && String(joinedOn ?? '') > leftOn ? (joinedOn ?? null) : leftOn,
        balance: unpaid.reduce((sum, { balance }) => sum + Number(balance), 0),
        dueOn: isUnexplained ? yesterday : (unpaid[0]?.dueOn ?? null),
        defaultsOn: bills.slice(bills.findLastIndex(({ balance }) => !balance) + 1)[1]?.dueOn ?? null,
      })
      .where('id', '=', id)
      .execute();
    if (!isUnexplained || deletedAt) continue;
    const now = timestamp();
    await db
      .insertInto('followUp')
      .values({
        id: newId(),
        version: 1,
        unitId,
        createdAt: now,
        updatedAt: now,
        searchText: foldForSearch(UNEXPLAINED),
        memberId: id,
        happenedOn: today(),
        note: UNEXPLAINED,
        ownerId: markedBy,
        nextOn: today(),
        status: 'open',
      })
      .execute();
  }
}

export const duesCycleMigration: Migration = {
  name: '012-dues-cycle',
  async up(tools) {
    await createTables(tools);
    await carryBills(tools.db as unknown as Loose);
    await carryMembers(tools.db as unknown as Loose);
  },
};
