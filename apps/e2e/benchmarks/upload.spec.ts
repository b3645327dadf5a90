import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/fixtures';
import { peakMb } from '../support/memory';
import type { Qmc } from '../support/qmc';
import { addVideo, beginUpload, MP4_START, VIDEOS } from '../../notices-banners/testing/videos';

const MB = 2 ** 20;

/** How far `work` raises the server's memory above what it holds now, and not above an earlier peak. */
async function measured(qmc: Qmc, work: () => Promise<void>) {
  writeFileSync(`/proc/${qmc.server.child.pid}/clear_refs`, '5');
  const [beforeMb, started] = [peakMb(qmc), performance.now()];
  await work();
  const figures = { seconds: (performance.now() - started) / 1000, beforeMb, riseMb: peakMb(qmc) - beforeMb };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, +value.toFixed(1)]));
}

for (const gigabytes of [1, 2]) {
  test(`uploading a video of ${gigabytes} GB, and fetching it`, async ({ install }) => {
    const qmc = await install().start();
    const { id } = await addVideo(qmc, '示例');
    // Or the garbage of starting up would be room for the upload.
    await sleep(30_000);
    const [sent, fetched] = [createHash('sha1'), createHash('sha1')];
    const block = Buffer.concat([MP4_START, randomBytes(MB)], MB);
    function* film() {
      for (let count = 0; count < gigabytes * 1024; count += 1) {
        sent.update(block);
        yield block;
      }
    }

    let stored;
    const upload = await measured(qmc, async () => {
      const call = await beginUpload(qmc, id, gigabytes * 1024 * MB);
      const [[reply]] = await Promise.all([once(call, 'response'), pipeline(film, call)]);
      stored = await json(reply);
    });
    expect(stored).toMatchObject({ code: 0, data: { bytes: gigabytes * 1024 * MB } });
    const fetching = await measured(qmc, async () => {
      const headers = { 'Authentication-Token': await qmc.token() };
      const { body } = await fetch(`${qmc.loopback}${VIDEOS}/file/${stored.data.id}`, { headers });
      for await (const chunk of body) fetched.update(chunk);
    });
    console.table({ upload, fetch: fetching });

    expect(fetched.digest('hex')).toBe(sent.digest('hex'));
    expect(Math.max(upload.riseMb, fetching.riseMb)).toBeLessThan(100);
  });
}
