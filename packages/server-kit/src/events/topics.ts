import type { Db } from '@qmc/database';
import type { WriteContext } from '../core/context';

const EVERYONE = '';

/** How often each topic has changed, as one account sees it. */
export type TopicVersions = Record<string, number>;

/**
 * Tells open consoles, on every instance, that a resource has changed, once the transaction commits. An
 * event is only a counter: consoles fetch the news under their own rights, and cannot miss any while offline.
 */
export async function announce({ db }: WriteContext, topic: string, accountId = EVERYONE): Promise<void> {
  await db
    .insertInto('topic')
    .values({ topic, accountId, version: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['accountId', 'topic'])
        .doUpdateSet((row) => ({ version: row('topic.version', '+', 1) })),
    )
    .execute();
}

/** Reads the versions for many accounts in one query. */
export async function topicVersions(
  db: Db,
  accountIds: readonly string[],
): Promise<(accountId: string) => TopicVersions> {
  const rows = await db
    .selectFrom('topic')
    .selectAll()
    .where('accountId', 'in', [EVERYONE, ...accountIds])
    .orderBy('topic')
    .execute();
  return (accountId) => {
    const versions: TopicVersions = {};
    for (const row of rows) {
      if (row.accountId === EVERYONE || row.accountId === accountId)
        versions[row.topic] = (versions[row.topic] ?? 0) + row.version;
    }
    return versions;
  };
}
