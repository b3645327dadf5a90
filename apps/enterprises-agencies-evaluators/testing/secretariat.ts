import { Records } from '@qmc/testing';

/** The membership's calls, as the administrator makes them. */
export class Secretariat {
  constructor(private server) {}

  private api(name, area?) {
    return new Records(name, () => this.server.admin, area);
  }

  members = this.api('member');
  bills = this.api('dues');
  payments = this.api('duesPayment');
  rates = this.api('duesRate');
  bank = this.api('bankLine');
  statistics = this.api('statistics', 'system');

  rate(tier, year, amount) {
    return this.rates.add({ tier, year, amount });
  }

  async policy(values) {
    await this.rates.data('updatePolicy', { ...(await this.rates.data('selectPolicy')), ...values });
  }

  async admit(name, values = {}) {
    const { id } = await this.members.add({ name, tier: 'member', ...values });
    await this.members.data('admit', { ids: [id] });
    return this.member({ id });
  }

  member({ id }) {
    return this.members.data('detail', { id });
  }

  async billOf({ id }, year) {
    return (await this.bills.list({ filters: { memberId: id } })).find((bill) => bill.year === year);
  }

  /** By label: this year's value and the last. */
  async report(year) {
    const { lines } = await this.statistics.data('selectYear', { year });
    return Object.fromEntries(lines.map(({ label, years }) => [label, years.map(({ value }) => value)]));
  }
}
