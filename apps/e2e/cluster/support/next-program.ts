import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ENTERPRISES } from '../../support/qmc';
import { Checkout } from '../../tooling/checkout';

const COMPATIBLE = `{
  name: '900-website',
  adds: { columns: { enterprise: { website: 'text' } }, indexes: { enterprise: [['website']] } },
},`;
const STOPPING = `{ name: '901-stop', up: ({ db }) => db.schema.dropTable('chosenCity').execute() },`;

async function edit(checkout: Checkout, file: string, from: RegExp, to: string) {
  const path = `apps/${ENTERPRISES}/${file}`;
  const text = await readFile(join(checkout.folder, path), 'utf8');
  if (!from.test(text)) throw new Error(`${path} no longer has ${from}`);
  await checkout.write(path, text.replace(from, to));
}

async function build(checkout: Checkout, task: string) {
  const { code, stdout, stderr } = await checkout.run(task);
  if (code !== 0) throw new Error(stdout + stderr);
  return join(checkout.folder, 'bin/qmc.js');
}

/** Builds this checkout as it would be with one more field, 网址, of an enterprise. Returns its command. */
export async function buildWithWebsite(scratch: string) {
  const checkout = await Checkout.within(scratch);
  const field = "website: { type: 'text', label: '网址', max: 200, searchable: true }";
  await edit(checkout, 'server/migrations.ts', /^\];/m, `${COMPATIBLE}];`);
  await edit(checkout, 'contract/enterprise.ts', /^ {4}remark,/m, `${field}, remark,`);
  await edit(checkout, 'web/enterprise/enterprise-list.screen.tsx', /'remark'/, "'website', 'remark'");
  return build(checkout, 'build');
}

/** The same with a migration that needs a stop, after a compatible one. */
export async function buildWithStop(scratch: string) {
  const checkout = await Checkout.within(scratch);
  await edit(checkout, 'server/migrations.ts', /^\];/m, `${COMPATIBLE}${STOPPING}];`);
  return build(checkout, 'command');
}
