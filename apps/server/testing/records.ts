import { setTimeout as sleep } from 'node:timers/promises';
import { sheetRows } from '@qmc/spreadsheet/testing';

export const csv = (...lines) => Buffer.from(lines.join('\n'));

/** One record type's API, as one user calls it. `client` is a function, as each test has a new server. */
export class Records {
  constructor(
    readonly resource,
    private client,
    private area = 'quality',
  ) {}

  as(client) {
    return new Records(this.resource, () => client, this.area);
  }

  url(verb) {
    return `/api/${this.area}Manage/${this.resource}/${verb}`;
  }

  post(verb, body?) {
    return this.client().post(this.url(verb), body);
  }

  data(verb, body?) {
    return this.client().data(this.url(verb), body);
  }

  upload(verb, ...file) {
    return this.client().upload(this.url(verb), ...file);
  }

  add(values) {
    return this.data('add', typeof values === 'string' ? { name: values } : values);
  }

  /** The oldest first. */
  async list(query = {}) {
    return (await this.data('selectList', { size: 200, ...query })).content.reverse();
  }

  async names(query?) {
    return (await this.list(query)).map(({ name }) => name);
  }

  async download(verb, body?) {
    const { status, msg, response } = await this.post(verb, body);
    if (status !== 200) throw new Error(`${verb} answered ${status}: ${msg}`);
    return response.rawPayload;
  }

  async sheet(verb, body?) {
    return sheetRows(await this.download(verb, body));
  }

  /** Takes an import one step on, and waits until its job has done that. */
  async step(verb, body) {
    let detail = await this.data(verb, body);
    while (['checking', 'writing', 'undoing'].includes(detail.state) && detail.halted !== 'failed') {
      await sleep(10);
      detail = await this.data('importDetail', { id: body.id });
    }
    return detail;
  }

  async preview(content) {
    const { data } = await this.upload('import', '名单.xlsx', content);
    return this.step('importDetail', { id: data.id });
  }

  async import(content) {
    return this.step('commitImport', { id: (await this.preview(content)).id });
  }
}
