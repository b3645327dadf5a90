/** Starts the server on the store as it stood before `004-missing-codes`. */
export const upgrade = (server) =>
  server.upgrade(
    ['invoices-reimbursements/004-missing-codes', 'refund-forms'],
    ...['invoice_on_doubt', 'invoice_bare_number', 'invoice_bare_reversed'].map(
      (name) => `drop index ${name}`,
    ),
    'alter table invoice drop column doubt',
  );
