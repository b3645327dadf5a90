import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ENTERPRISES } from '../../support/qmc';
import { Checkout } from '../../tooling/checkout';

const MIGRATION = `{
  name: '900-website',
  adds: { columns: { enterprise: { website: 'text' } }, indexes: { enterprise: [['website']] } },
},`;

/** Builds this checkout as it would be with one more field, 网址, of an enterprise. Returns its command. */
export async function buildNextProgram(scratch: string) {
  const checkout = await Checkout.within(scratch);
  for (const [file, from, to] of [
    ['server/migrations.ts', /^\];/m, `${MIGRATION}];`],
    [
      'contract/enterprise.ts',
      /^ {4}remark,/m,
      "website: { type: 'text', label: '网址', max: 200, searchable: true }, remark,",
    ],
    ['web/enterprise/enterprise-list.screen.tsx', /'remark'/, "'website', 'remark'"],
  ]) {
    const path = `apps/${ENTERPRISES}/${file}`;
    const text = await readFile(join(checkout.folder, path), 'utf8');
    if (!from.test(text)) throw new Error(`${path} no longer has ${from}`);
    await checkout.write(path, text.replace(from, to));
  }
  const { code, stdout, stderr } = await checkout.run('build');
  if (code !== 0) throw new Error(stdout + stderr);
  return join(checkout.folder, 'bin/qmc.js');
}
