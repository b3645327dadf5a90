import type { Context } from '../context';

/** Whether anyone has chosen a password or saved a record here. Installed defaults do not count. */
export async function hasUserData({ db }: Context): Promise<boolean> {
  const chosen = db.selectFrom('account').select('id').where('passwordChosenAt', 'is not', null).limit(1);
  const saved = db.selectFrom('recordHistory').select('recordId').where('actorId', 'is not', null).limit(1);
  return (await chosen.executeTakeFirst()) !== undefined || (await saved.executeTakeFirst()) !== undefined;
}
