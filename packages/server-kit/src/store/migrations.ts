import { declaredBy } from '../catalog';
import { foundation } from '../database/foundation';
import type { Migration } from '../database/migrate';
import type { ServerModule } from '../module';

/** Those of a program with these domains, by id, in the order in which they run. */
export function migrationsOf(modules: readonly ServerModule[]): Map<string, Migration> {
  return new Map(
    [foundation, ...modules].flatMap((owner) =>
      declaredBy(owner, 'migrations').map((each) => [`${owner.name}/${each.name}`, each] as const),
    ),
  );
}
