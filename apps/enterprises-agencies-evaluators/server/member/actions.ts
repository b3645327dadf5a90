import { today } from '@qmc/contract';
import { actionRules, deleteRecords } from '@qmc/records/server';
import type { ActionRule, RecordGuard } from '@qmc/records/server';
import { invalidField, newId, withAllRights } from '@qmc/server-kit';
import { ADMITTED, dues, member } from '../../contract';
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

export const memberActions = actionRules(member, {
  admit: {
    async run(context, { record: { id, number, joinedOn, leftOn }, input, save }) {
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
