import { today } from '@qmc/contract';
import { writeListAddress } from '@qmc/records/contract';
import { actionRules, deleteRecords, rowsFound } from '@qmc/records/server';
import type { ActionRule, RecordGuard } from '@qmc/records/server';
import { countRows, invalidField, newId, notify, systemActor, withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { ADMITTED, dues, member, MEMBERS_PAGE, unbilledIn } from '../../contract';
import { billMembers } from '../dues/billing';
import { followBills } from '../dues/entries';
import { thisYear } from '../dues/policy';
import { DUES_LOCK, duesTables } from '../dues/tables';
import { nextNumber } from './numbers';

const leave: ActionRule<typeof member, 'withdraw'> = {
  async run(context, { record: { id, status }, input, save }) {
    if (status === 'applying') return save();
    const leftOn = input.leftOn ?? today();
    const tables = duesTables(context);
    const back = await tables
      .selectFrom('membershipGap')
      .select('backOn')
      .where('memberId', '=', id)
      .where('backOn', '>', leftOn)
      .executeTakeFirst();
    if (back) throw invalidField('leftOn', `日期不能早于重新入会的 ${back.backOn}`);
    await save({ leftOn });
    const later = await tables
      .selectFrom('dues')
      .select('id')
      .where((bill) => bill.and({ memberId: id, paid: 0, waived: 0 }))
      .where('year', '>', Number(leftOn.slice(0, 4)))
      .execute();
    const ids = later.map((bill) => bill.id);
    await deleteRecords(withAllRights(context), dues, ids);
    return ids.length > 0 && followBills(context, ids);
  },
};

async function tellOfUnbilled(context: WriteContext, ids: readonly string[]): Promise<void> {
  const filters = unbilledIn(thisYear());
  const count = await countRows(rowsFound(context, member, { filters }).where('id', 'in', ids));
  if (count > 0 && context.actor.id)
    await notify({ ...context, actor: systemActor(context.catalog) }, [context.actor.id], {
      level: 'warning',
      title: `${count} 个新会员没有开出账单：没有会员级别，或该级别还没有会费标准`,
      address: MEMBERS_PAGE + writeListAddress({ filters }),
    });
}

export const memberActions = actionRules(member, {
  admit: {
    async run(context, { record: { id, number, joinedOn, leftOn }, input, together, save }) {
      const day = input.joinedOn ?? (leftOn ? null : joinedOn) ?? today();
      if (leftOn && day < leftOn) throw invalidField('joinedOn', `入会日期不能早于上次退会的 ${leftOn}`);
      // One who joins again keeps the first day, and the time away is kept for the figures of those years.
      if (leftOn)
        await duesTables(context)
          .insertInto('membershipGap')
          .values({ id: newId(), memberId: id, leftOn, backOn: day })
          .execute();
      await save({
        number: number ?? (await nextNumber(context)),
        joinedOn: leftOn ? joinedOn : day,
        leftOn: null,
      });
      await billMembers(withAllRights(context), { year: thisYear() }, [id]);
      if (id === together.at(-1)?.id)
        await tellOfUnbilled(
          context,
          together.map((each) => each.id),
        );
    },
  },
  withdraw: leave,
  expel: leave,
});

export const memberGuard: RecordGuard = {
  type: member,
  lock: DUES_LOCK,
  load: () =>
    Promise.resolve(({ after, action }) =>
      after.leftOn && action !== 'admit' && ADMITTED.some((state) => state === after.status)
        ? invalidField('leftOn', '在会的会员没有退会日期；要办理退会，请用“退会”')
        : undefined,
    ),
};
