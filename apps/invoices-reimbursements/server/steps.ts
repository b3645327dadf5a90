import { nameOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';

/** Every write of this domain takes this one lock, so what a rule has read stays true until it commits. */
export const FINANCE_LOCK = 'finance';

/** No right lifts this, not even an administrator's. */
export function refuseOwn({ actor }: Context, type: RecordType, record: { claimantId: string | null }): void {
  if (record.claimantId === actor.id)
    throw new Refusal(403, `${nameOf(type, record)}是您自己的，须由其他人处理`);
}
