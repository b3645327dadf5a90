import { beforeEach, expect, test } from '@jest/globals';
import { recordTypes } from '@qmc/records/server';
import { clearCacheHere, registered } from '@qmc/server-kit';
import { useDemoServer } from '@qmc/testing';
import { sql } from 'kysely';

// Marks every text of every record in the demo, and then reads all that a visitor can reach: each route of the
// outlet and each link of a site. So a new domain, section or field joins unasked. Only these tables are reviewed.

/** By type: the fields that may be public. */
const PUBLIC_FIELDS = {
  agency: 'approvalNumber name schemes',
  approvalBatch: 'name',
  approvalEntry: 'name scope',
  banner: 'title',
  certificate: 'agencyName holderName issuer number schemeName scope',
  download: 'category summary title',
  evaluator: 'name registrationNumber',
  expert: 'committee jobTitle name specialties',
  friendLink: 'category name',
  groupStandard:
    'contactEmail contactName contactPhone drafters name projectNumber replaces standardNumber summary',
  linkPlacement: 'alias',
  member: 'name',
  noticeEdition: 'number source summary title',
  platform: 'address description email icpNumber landline name policeNumber',
  platformColumn: 'name',
  qualityMagazine: 'cn issn theme title',
  scheme: 'name',
  video: 'category summary title',
};

const [PAST, FUTURE] = ['2000-01-01', '2999-01-01'];
const DATED = [{ endsOn: PAST }, { startsOn: FUTURE }];
const VALID = [{ validTo: PAST }, { validFrom: FUTURE }];
const UNWILLING = [{ consent: 'no' }, { consent: null }];

/** By type: the states in which it is public, and what else hides it. Every other state does, and so does deleting. */
const SHOWN = {
  agency: ['normal', VALID],
  approvalBatch: ['publicity ended finished issued', []],
  approvalEntry: ['listed issued', []],
  banner: ['published', DATED],
  certificate: ['valid suspended expired replaced revoked cancelled', []],
  download: ['published', DATED],
  evaluator: ['registered', [...VALID, ...UNWILLING]],
  expert: ['listed', [{ termTo: PAST }, { termFrom: FUTURE }, ...UNWILLING]],
  friendLink: ['enabled', []],
  groupStandard: ['published reexamining', []],
  linkPlacement: ['', DATED],
  member: ['active arrears', [{ kind: 'person' }, { kind: null, enterpriseId: null }]],
  qualityMagazine: ['published', []],
  video: ['published', DATED],
};

const TEXTS = ['text', 'name', 'mobile', 'landline', 'email', 'documentNumber'];
/** The server works with these as dates or lists. */
const NO_PROSE = /At$|^(auditWindows|levels)$/;
const SITE = '/outlet/web/www/';

const server = useDemoServer();
const run = (statement) => server.write(({ db }) => statement.execute(db));

async function mark(table, fields, isRecord = true) {
  const id = sql.ref(isRecord ? 'id' : 'noticeId');
  for (const field of fields) {
    const text = sql`${`<xmp>'"${table}.${field}.`} || ${id}`;
    await run(sql`update ${sql.table(table)} set ${sql.ref(field)} = ${text}`);
  }
  if (isRecord) await run(sql`update ${sql.table(table)} set search_text = id`);
}

beforeEach(async () => {
  await server.admin.data('/api/publishManage/outlet/update', { callsPerMinute: 100_000 });
  // The demo's video has no file, and so borrows a download's.
  const [{ id: recordId }] = await server.rows('video');
  const file = (await server.rows('upload')).find(({ resource }) => resource === 'download');
  await server.insert('upload', { ...file, name: 'film.mp4', resource: 'video', recordId });
  await server.store.system.files.write(
    'uploads/film.mp4',
    await server.store.system.files.read(`uploads/${file.name}`),
  );
  await server.setAll('video', { status: 'published' });
  for (const { name, fields } of recordTypes(server.store.catalog).filter(
    (type) => !['account', 'role'].includes(type.name),
  ))
    await mark(
      name,
      Object.keys(fields).filter((field) => TEXTS.includes(fields[field].type) && !NO_PROSE.test(field)),
    );
  await mark('noticeEdition', ['title', 'number', 'source', 'summary'], false);
  await run(sql`update notice_text set search_text = search_text || notice_id`);
  await server.setAll(
    'linkPlacement',
    { alias: null },
    { id: (await server.rows('linkPlacement')).at(-1).id },
  );
});

const routes = () =>
  registered(server.store.catalog, 'routes')
    .map(({ operation }) => operation.path.replace('{platform}', 'www'))
    .filter((path) => path.startsWith('/outlet/'));

async function read(address) {
  const { response } = await server.visitor.get(address);
  const type = String(response.headers['content-type']);
  expect([address, response.statusCode < 500]).toEqual([address, true]);
  return { isOpen: response.statusCode === 200, type, text: /html|json|xml/.test(type) ? response.body : '' };
}

/** What answers, by address. */
async function crawl() {
  const [{ number }] = await server.rows('certificate');
  const q = `?q=${encodeURIComponent(number)}`;
  const waiting = new Set([
    SITE,
    `${SITE}sitemap.xml`,
    `${SITE}search?q=通知`,
    `${SITE}certificates${q}`,
    `/outlet/certificates${q}`,
    ...routes().filter((path) => !path.includes('{')),
  ]);
  const found = new Map();
  for (const address of waiting) {
    const reply = await read(address);
    if (!reply.isOpen) continue;
    found.set(address, reply);
    const links = [...reply.text.matchAll(/(?:href|src|Url"|url")[=:]"([^"]+)"|<loc>([^<]+)/g)].map(
      ([, link, loc]) => new URL(link ?? loc, `http://localhost${address}`),
    );
    for (const { hostname, pathname, searchParams } of links)
      if (hostname === 'localhost')
        waiting.add(pathname + (searchParams.has('page') ? `?page=${searchParams.get('page')}` : ''));
    for (const [, id] of reply.text.matchAll(/"id":"([^"]+)"/g))
      for (const path of routes().filter((each) => each.startsWith(`${address.split('?')[0]}/{id}`)))
        waiting.add(path.replace('{id}', id));
  }
  return found;
}

/** A page repeats the number that was asked for, whose mark holds the id. */
const tellsOf = (id, address, text) =>
  (address + text).replace(/certificate\.number\.[\w-]+/g, '').includes(id);

/** Hides a record that is public, and asks again wherever it was, and for it by its id. */
async function expectHidden(found, id, way, hide) {
  const places = [...found]
    .filter(([address, { text }]) => tellsOf(id, address, text))
    .map(([address]) => address);
  expect(places).not.toEqual([]);
  await hide();
  clearCacheHere('site-pages');
  const guessed = routes()
    .filter((path) => path.includes('{id}'))
    .map((path) => path.replace('{id}', id));
  for (const address of new Set([...places, ...guessed, `${SITE}search?q=${id.slice(-12)}`])) {
    const { isOpen, text } = await read(address);
    expect([way, address, isOpen && tellsOf(id, address, text)]).toEqual([way, address, false]);
  }
}

test('only the reviewed fields are public, and their text stays text', async () => {
  const shown = {};
  for (const [address, { type, text }] of await crawl()) {
    if (type.includes('html')) expect([address, text.includes('<xmp')]).toEqual([address, false]);
    for (const [, name, field] of text.matchAll(/(?:&quot;|'\\?")(\w+)\.(\w+)\.[\da-f]{8}/g))
      (shown[name] ??= new Set()).add(field);
  }
  expect(
    Object.fromEntries(Object.entries(shown).map(([name, fields]) => [name, [...fields].sort().join(' ')])),
  ).toEqual(PUBLIC_FIELDS);
  for (const path of [
    'search',
    ...registered(server.store.catalog, 'siteSections').map((section) => section.path),
  ])
    expect([
      path,
      (await read(`${SITE}${path}?q=${encodeURIComponent('"><xmp>\'%\\')}`)).text.includes('<xmp'),
    ]).toEqual([path, false]);
});

test('a record that is a draft, withdrawn, expired, to come, deleted or without consent is nowhere', async () => {
  // A standard in publicity shows at any stage.
  const publicity = await crawl();
  const [{ standardId }] = (await server.rows('standardPublicity')).filter((row) =>
    publicity.has(`${SITE}standards/${row.standardId}`),
  );
  for (const way of [...DATED, { withdrawnOn: PAST }]) {
    const rows = await server.rows('standardPublicity');
    await expectHidden(publicity, standardId, way, () => server.setAll('standardPublicity', way));
    for (const row of rows) await server.setAll('standardPublicity', row, { id: row.id });
  }
  await server.deleteAll('standardPublicity');
  // A list names its agencies, whatever has become of them.
  await server.setAll('approvalEntry', { agencyId: null });
  clearCacheHere('site-pages');

  const found = await crawl();
  const everything = [...found.values()].map(({ text }) => text).join();
  expect(Object.keys(PUBLIC_FIELDS).filter((name) => !(name in SHOWN))).toEqual([
    'noticeEdition',
    'platform',
    'platformColumn',
    'scheme',
  ]);
  for (const [name, [states, more]] of Object.entries(SHOWN)) {
    const { status } = recordTypes(server.store.catalog).find((type) => type.name === name).fields;
    const row = (await server.rows(name)).find(({ id }) => everything.includes(id));
    const others = Object.keys(status?.options ?? {}).filter((state) => !states.split(' ').includes(state));
    for (const way of [...others.map((state) => ({ status: state })), ...more, { deletedAt: PAST }]) {
      await expectHidden(found, row.id, [name, way], () => server.setAll(name, way, { id: row.id }));
      await server.setAll(name, row, { id: row.id });
    }
  }
});

test('a notice that is unpublished, withdrawn, over or to come is nowhere, nor is a directory that is off', async () => {
  const found = await crawl();
  const everything = [...found].map(([address, { text }]) => address + text).join();
  const notices = await server.rows('notice');
  expect(new Set(notices.filter(({ id }) => everything.includes(id)).map(({ status }) => status))).toEqual(
    new Set(['published']),
  );
  const take = (verb, input) => server.admin.data(`/api/publishManage/notice/${verb}`, input);
  const { id } = notices.find(({ status }) => status === 'published');
  expect((await read(`${SITE}search?q=${id.slice(-12)}`)).text).toContain(id);
  const put = (await server.rows('noticeDelivery'))
    .filter(({ noticeId }) => noticeId === id)
    .map(({ columnId }) => ({ columnId }));
  for (const way of DATED)
    await expectHidden(found, id, way, () =>
      take('deliver', { id, put: put.map((each) => ({ ...each, ...way })) }),
    );
  await take('deliver', { id, put });
  await expectHidden(found, id, 'withdrawn', () => take('withdraw', { ids: [id] }));

  const { id: person } = (await server.rows('evaluator')).find((row) => everything.includes(row.id));
  await expectHidden(found, person, 'off', () =>
    server.admin.data('/api/publishManage/outlet/update', { directories: ['agencies'] }),
  );
});
