import { addDays, today } from '@qmc/contract';
import { readOutlet, writeOutlet } from '@qmc/outlet';
import { addRecord, runAction } from '@qmc/records/server';
import { demoPicture, inNameOf, registered, storePicture } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { column, DEFAULT_SITE_COLOUR, notice, platform, USUAL_PAGES } from '../../contract';
import { backdatePublishing } from '../notices/backdate';
import { saveDraft } from '../notices/drafts';
import { addFile } from '../notices/files';
import { columnsOf, siteTables } from '../sites/tables';
import type { PlatformColumn } from '../sites/tables';
import { DEMO_NEWS, DEMO_PAGES } from './demo-texts';
import { designSite } from './design';

type Fill = WriteContext & Handle;

const COLOURS: Partial<Record<string, string>> = { east: '#0a6b74', south: '#b5121b' };

function bodyOf(lines: readonly string[]): string {
  return lines
    .map((line) => (line.length < 15 ? `<h2>${line}</h2>` : `<p style="text-indent:2em">${line}</p>`))
    .join('');
}

async function publishIn(
  context: Fill,
  columns: readonly PlatformColumn[],
  title: string,
  lines: readonly string[],
  daysAgo: number,
): Promise<void> {
  const { id } = await addRecord(context, notice, {
    title,
    source: '示例质量协会',
    authorId: context.actor.id,
  });
  await saveDraft(context, {
    id,
    revision: 0,
    body: bodyOf([...lines, '本文是演示用的示例，其中的单位和事情均属虚构。']),
  });
  if (daysAgo < 5)
    await addFile(context, {
      id,
      picture: 'cover',
      file: { name: '封面.png', content: demoPicture(1600, 700, [20, 140, 100]) },
    });
  await runAction(context, notice, 'deliver', { id, put: columns.map((each) => ({ columnId: each.id })) });
  await runAction(context, notice, 'publish', { ids: [id] });
  await backdatePublishing(context, id, addDays(today(), -daysAgo));
}

export async function fillDemo(system: Fill): Promise<void> {
  const context = await inNameOf(system, 'reviewer');
  const sites = await siteTables(context).selectFrom('platform').selectAll().execute();
  for (const { id, version, code } of sites) {
    const colour = COLOURS[code] ?? DEFAULT_SITE_COLOUR;
    const [red = 0, green = 0, blue = 0] = Buffer.from(colour.slice(1), 'hex');
    const owner = { resource: platform.name, recordId: id, picture: 'logo', fileName: '标志.png' };
    await storePicture(context, demoPicture(224, 224, [red, green, blue]), owner, () => Promise.resolve());
    await designSite(context, { id, version, colour });
    await runAction(context, platform, 'openSite', { ids: [id] });
    for (const name of USUAL_PAGES) await addRecord(context, column, { name, platformId: id, kind: 'page' });
  }
  const columns = await columnsOf(context).execute();
  const named = (names: string): PlatformColumn[] =>
    columns.filter(({ name }) => names.split(' ').includes(name));
  for (const [name, lines] of Object.entries(DEMO_PAGES))
    await publishIn(context, named(name), `${name}（示例）`, lines, 400);
  for (const [at, [places, title, text]] of [...DEMO_NEWS.entries()].reverse())
    await publishIn(context, named(places), `${title}（示例）`, [text], 3 + 6 * at);

  const directories = registered(context.catalog, 'siteSections').flatMap(({ path, directory }) =>
    directory ? path : [],
  );
  await writeOutlet(context.db, { ...(await readOutlet(context.db)), enabled: true, directories });
}
