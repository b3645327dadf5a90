import type { RecordOf } from '@qmc/records/contract';
import { addRecord } from '@qmc/records/server';
import type { WriteContext } from '@qmc/server-kit';
import { enterprise } from '../../contract';
import { backdate } from './backdate';
import { invented, pick } from './invented';

const COUNT = 64;
const BRANDS = ['青岚', '北辰', '澄江', '鼎和', '远岫', '禾木', '锦川', '明砚', '松涧', '望舒', '星野'];
const TRADES = [
  ['精密机械', 'C'],
  ['软件技术', 'I'],
  ['建设工程', 'E'],
  ['检测技术', 'M'],
  ['电子器件', 'C'],
  ['冷链物流', 'G'],
  ['生态农业', 'A'],
] as const;
const OWNERSHIPS = ['private', 'state', 'private', 'foreign', 'collective'];
const SIZES = ['medium', 'small', 'large', 'small', 'micro', 'medium', 'small', 'large', 'medium'];

export async function addDemoEnterprises(context: WriteContext): Promise<RecordOf<typeof enterprise>[]> {
  const all = [];
  for (let i = 0; i < COUNT; i += 1) {
    const [trade, industry] = pick(TRADES, i);
    const record = await addRecord(context, enterprise, {
      name: `${pick(BRANDS, i)}示例${trade}有限公司`,
      // A few gaps, so that the home page has work to show.
      creditCode: i % 20 === 7 ? null : invented.creditCode(1000 + i * 37),
      legalRepresentative: invented.person(i),
      foundedOn: new Date(Date.UTC(1996 + ((i * 7) % 27), (i * 5) % 12, 1 + ((i * 11) % 28)))
        .toISOString()
        .slice(0, 10),
      industry,
      ownership: pick(OWNERSHIPS, i),
      size: pick(SIZES, i),
      contact: i % 13 === 4 ? null : invented.person(i + 2),
      mobile: invented.mobile(i),
      // Squared, so that some provinces have far more than others.
      region: invented.region(Math.floor(((i * 0.618) % 1) ** 2 * 9)),
      landline: invented.landline(100 + i),
      email: `office${i + 1}@example.com`,
      address: `示例省示例市样板路 ${i + 1} 号`,
    });
    all.push(record);
  }
  const ids = all.map(({ id }) => id);
  await backdate(context, enterprise, ids);
  return all;
}
