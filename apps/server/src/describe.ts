// Run from source by the checkout's scripts, which may not import a server. Prints a `ServerDescription`.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isCompatible } from '@qmc/database';
import { recordEngine } from '@qmc/records/server';
import { createHttp, declaredBy, migrationsOf, openStore } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import { modules } from './modules';

async function describe(store: Store): Promise<object> {
  const { db } = store.system;
  const app = await createHttp(store, { logger: false });
  try {
    await app.ready();
    return {
      openApi: (app as unknown as { swagger: () => object }).swagger(),
      domains: modules
        .filter((each) => each !== recordEngine)
        .map((module) => ({
          name: module.name,
          records: declaredBy(module, 'records'),
          routes: declaredBy(module, 'routes').map(({ operation: { method, path, access } }) => ({
            method,
            path,
            access,
          })),
        })),
      compatibleMigrations: [...migrationsOf(modules)].flatMap(([id, each]) =>
        isCompatible(each) ? { owner: id.split('/')[0], name: each.name, adds: each.adds } : [],
      ),
      permissions: [...store.catalog.permissions.keys()],
      tables: (await db.introspection.getTables()).map(({ name }) => name),
      menuPaths: (await db.selectFrom('menu').select('url').execute()).map(({ url }) => url),
    };
  } finally {
    await app.close();
  }
}

const dataDir = await mkdtemp(join(tmpdir(), 'qmc-describe-'));
try {
  const store = await openStore({ dataDir, databaseUrl: undefined }, modules);
  console.log(JSON.stringify(await describe(store).finally(() => store.close())));
} finally {
  await rm(dataDir, { recursive: true });
}
