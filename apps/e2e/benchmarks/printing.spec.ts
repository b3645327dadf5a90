import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PRINTED } from '../../magazines-certificates/contract';
import { backgroundPicture, readPrintedPages, sealPicture } from '../../magazines-certificates/testing';
import { expect, test } from '../support/fixtures';
import { formOf } from '../support/upload-form';

const API = '/api/qualityManage';

test('printing one certificate, and the largest batch', async ({ install }) => {
  const qmc = await install().start();
  await qmc.api('/api/publishManage/outlet/update', { enabled: true, address: 'https://info.example.com' });
  const scheme = await qmc.api(`${API}/scheme/add`, {
    name: '示例评价',
    issuer: '示例质量管理协会',
    levels: '一级',
    termMonths: 36,
    numberPattern: 'SL-{序号4}',
  });
  for (const [picture, drawing] of Object.entries({
    background: backgroundPicture().resize(2480),
    seal: sealPicture(),
  })) {
    const form = formOf(`${picture}.png`, await drawing.png().toBuffer(), { id: scheme.id, picture });
    await qmc.api(`${API}/scheme/attach`, form);
  }
  const ids = [];
  for (let index = 0; index < MAX_PRINTED; index += 1) {
    // Each brings a character of its own into the font, and a scope of 500.
    const name = `示例${String.fromCodePoint(0x4e00 + index)}有限公司`;
    const { id: enterpriseId } = await qmc.api(`${API}/enterprise/add`, { name });
    const scope = `${name}的设计、生产和售后服务；`.repeat(30).slice(0, 500);
    ids.push(
      (
        await qmc.api(`${API}/certificate/add`, {
          enterpriseId,
          schemeId: scheme.id,
          level: '一级',
          scope,
          reason: '通过',
        })
      ).id,
    );
  }

  for (const chosen of [ids.slice(0, 1), ids]) {
    const started = performance.now();
    let [seconds, slowestOtherMs] = [0, 0];
    const printed = qmc
      .post(`${API}/certificate/print`, { ids: chosen })
      .then((reply) => reply.arrayBuffer())
      .finally(() => (seconds = (performance.now() - started) / 1000));
    while (seconds === 0) {
      const asked = performance.now();
      await (await fetch(`${qmc.loopback}/healthz`)).text();
      slowestOtherMs = Math.max(slowestOtherMs, Math.round(performance.now() - asked));
      await sleep(20);
    }
    const pdf = Buffer.from(await printed);
    expect(await readPrintedPages(pdf)).toHaveLength(chosen.length);
    console.log({
      pages: chosen.length,
      seconds: +seconds.toFixed(1),
      kB: Math.round(pdf.length / 1000),
      slowestOtherMs,
    });
  }
});
