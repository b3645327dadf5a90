/** Starts the server on the store as it stood before `004-missing-codes`. */
export const upgrade = (server) =>
  server.upgrade(
    ['invoices-reimbursements/004-missing-codes', 'stored-reversals'],
    ...['invoice_on_doubt', 'invoice_tail', 'invoice_reversed_tail'].map((name) => `drop index ${name}`),
    'alter table invoice drop column doubt',
  );
