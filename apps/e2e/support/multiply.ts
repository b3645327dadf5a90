/** Copies a table's first row, with the given columns worked out from the copy's number `i`. */
export function multiply(qmc, table, count, own) {
  const columns = Object.keys(qmc.sql(`select * from ${table} limit 1`)[0]);
  qmc.sql(`insert into ${table} (${columns.join()})
    with recursive n (i) as (select 1 union all select i + 1 from n where i < ${count})
    select ${columns.map((name) => own[name] ?? name).join()} from n, (select * from ${table} limit 1)`);
}
