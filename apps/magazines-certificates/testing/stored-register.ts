import { addDays, today } from '@qmc/contract';
import { addRecord, recordTypeOf } from '@qmc/records/server';
import { certificate, scheme } from '../contract';

export const inDays = (days) => addDays(today(), days);

/** Fills a server with certificates in any state, without the steps that lead there. */
export class StoredRegister {
  private serial = 0;

  constructor(private server) {}

  scheme(name, values = {}) {
    const rules = { name, levels: '一级、二级', termMonths: 36, numberPattern: `${name}-{序号4}`, ...values };
    return this.server.write((context) => addRecord(context, scheme, rules));
  }

  enterprise(name, values = {}) {
    return this.server.write((context) =>
      addRecord(context, recordTypeOf(context.catalog, 'enterprise'), { name, ...values }),
    );
  }

  /** `stored` are columns as they stand in the table. */
  certificate(holder, rules, daysLeft, stored = {}) {
    this.serial += 1;
    const values = {
      number: stored.number ?? `ZS-${this.serial}`,
      holderName: holder.name,
      enterpriseId: holder.id,
      schemeId: rules.id,
      level: '一级',
      issuedOn: inDays(-1000),
      expiresOn: inDays(daysLeft),
    };
    return this.server.write(async (context) => {
      const added = await addRecord(context, certificate, values);
      await context.db
        .updateTable('certificate')
        .set({ version: added.version, ...stored })
        .where('id', '=', added.id)
        .execute();
      return added;
    });
  }
}
