import { permissionOf } from '@qmc/records/contract';
import { reachedBy, rowsFound } from '@qmc/records/server';
import type { ContactSource } from '@qmc/records/server';
import { findAccount, loadActor, Refusal } from '@qmc/server-kit';
import type { Actor, Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { smsOptOut } from '../../../contract';
import type { RecipientGroup } from '../../../contract';

type Chosen = readonly (readonly [ContactSource, RecipientGroup])[];

const OPT_OUT_WRITES = (['add', 'update', 'import'] as const).map((action) =>
  permissionOf(smsOptOut, action),
);

/** Names the first kind of record chosen of which `actor` may not reveal every one. */
async function maskedLabel(context: Context, actor: Actor, chosen: Chosen): Promise<string | undefined> {
  for (const [{ type }, { ids, keyword, filters }] of chosen) {
    const revealable = reachedBy(actor, permissionOf(type, 'reveal'), type.name);
    const found = rowsFound(context, type, { keyword, filters });
    const masked = await (ids ? found.where('id', 'in', ids) : found)
      .select('id')
      .where(sql<SqlBool>`${revealable} is not true`)
      .limit(1)
      .executeTakeFirst();
    if (masked) return type.label;
  }
  return undefined;
}

/** A token's owner can write the guesses without the token. */
async function actorAndOwner({ db, catalog, actor }: Context): Promise<Actor[]> {
  const owner = actor.limitedTo && actor.id !== null ? await findAccount(db, { id: actor.id }) : undefined;
  return owner ? [actor, await loadActor(db, catalog, owner)] : [actor];
}

/**
 * Refuses a sender who could hold many guesses against a masked number at once, which gives it away in a few
 * tries: as duplicates in a list of their own, or as opt-outs that they have written.
 */
export async function checkGuessing(context: Context, chosen: Chosen, hasOwnList: boolean): Promise<void> {
  for (const actor of await actorAndOwner(context)) {
    if (!OPT_OUT_WRITES.some((code) => actor.grants.has(code))) continue;
    const label = await maskedLabel(context, actor, chosen);
    if (label)
      throw new Refusal(
        403,
        `您能编辑退订号码，却不能查看所选${label}的完整号码，所以不能给他们发短信；请管理员授予“查看${label}的敏感信息”，或收回退订号码的新增、修改和导入权限`,
      );
  }
  const label = hasOwnList && (await maskedLabel(context, context.actor, chosen));
  if (label)
    throw new Refusal(
      422,
      `您不能查看${label}的完整号码，所以${label}不能和粘贴或上传的名单合在一次发送，请分两次`,
    );
}
