import type { Site } from '../../cluster/support/site';

const ROWS = 50_000;
const idIn = (table) => `printf('00-${table}-%06d', i)`;

/** The largest table of each domain that the released program has, with what a copy must not share with its original. */
const OWN_COLUMNS = {
  enterprise: { credit_code: 'credit_code || i' },
  certificate: { number: `'B-' || i`, enterprise_id: idIn('enterprise'), predecessor_id: 'null' },
  invoice: { number: `printf('99%018d', i)`, code: 'null', reimbursement_id: 'null' },
  notice: {},
  audit_log: {},
};

/** Adds 50,000 rows to a table of the demo, by copying each of its rows equally often. SQLite only. */
async function fillTable(site: Site, table: string) {
  const own = { id: idIn(table), ...OWN_COLUMNS[table] };
  const columns = Object.keys((await site.sql(`select * from ${table} limit 1`))[0]);
  const count = await site.count(table);
  await site.sql(`insert into ${table} (${columns.join()})
    with recursive n (i) as (select 1 union all select i + 1 from n where i < ${ROWS})
    select ${columns.map((name) => own[name] ?? name).join()}
    from n cross join (select *, row_number() over () - 1 as place from ${table}) on place = i % ${count}`);
}

export async function fillDomains(site: Site) {
  for (const table of Object.keys(OWN_COLUMNS)) await fillTable(site, table);
}
