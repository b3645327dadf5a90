import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

export async function until(condition) {
  while (!(await condition())) await sleep(5);
}

/** One channel's API, as one user calls it. `client` is a function, as each test has a new server. */
export class Outreach {
  constructor(
    private channel,
    private client,
  ) {}

  as(client) {
    return new Outreach(this.channel, () => client);
  }

  url(verb) {
    return `/api/outreachManage/${this.channel}/${verb}`;
  }

  post(verb, body?) {
    return this.client().post(this.url(verb), body);
  }

  data(verb, body?) {
    return this.client().data(this.url(verb), body);
  }

  upload(verb, fileName, content) {
    return this.client().upload(this.url(verb), fileName, content);
  }

  /** Adds an SMS template under the signature 示例协会, and returns its id. */
  async template(text) {
    const add = (type, values) => this.client().data(`/api/outreachManage/${type}/add`, values);
    const { id: signatureId } = await add('smsSignature', { name: '示例协会', requestKey: 'signature' });
    return (
      await add('smsTemplate', { name: `通知：${text.slice(0, 20)}`, code: 'SMS_1', signatureId, text })
    ).id;
  }

  async queue(draft) {
    return (await this.data('send', { requestKey: randomUUID(), ...draft })).id;
  }

  /** Waits until nothing more is being sent. */
  async settled(id) {
    for (; ; await sleep(10)) {
      const detail = await this.data('detail', { id });
      if (detail.state !== 'sending' && !detail.counts.sending) return detail;
    }
  }

  async send(draft) {
    return this.settled(await this.queue(draft));
  }

  async recipients(id, query = {}) {
    return (await this.data('selectRecipients', { id, size: 200, ...query })).content;
  }
}
