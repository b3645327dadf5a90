import type { Migration } from '@qmc/database';
import { declaredBy } from '../core/catalog';
import type { ServerModule } from '../core/module';
import { foundation } from '../schema/foundation';

/** Those of a program with these domains, by id, in the order in which they run. */
export function migrationsOf(modules: readonly ServerModule[]): Map<string, Migration> {
  return new Map(
    [foundation, ...modules].flatMap((owner) =>
      declaredBy(owner, 'migrations').map((each) => [`${owner.name}/${each.name}`, each] as const),
    ),
  );
}
