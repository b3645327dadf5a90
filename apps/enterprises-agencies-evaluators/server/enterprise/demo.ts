import { creditCodeCheckCharacter } from '@qmc/contract';
import { addRecord, DAY, timestamp } from '@qmc/server-kit';
import type { RecordColumns, WriteContext } from '@qmc/server-kit';
import { enterprise } from '../../contract';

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
const PEOPLE = ['张三', '李四', '王五', '赵六', '孙七', '周八'];
const OWNERSHIPS = ['private', 'state', 'private', 'foreign', 'collective'];
const SIZES = ['medium', 'small', 'large', 'small', 'micro', 'medium', 'small', 'large', 'medium'];

function pick<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/** Plainly invented: each name says 示例, and no real credit code has the region 990000. */
export async function addDemoEnterprises(context: WriteContext): Promise<void> {
  for (let i = 0; i < COUNT; i += 1) {
    const [trade, industry] = pick(TRADES, i);
    const code = `91990000MA${String(1000 + i * 37).padStart(7, '0')}`;
    const { id } = await addRecord(context, enterprise, {
      name: `${pick(BRANDS, i)}示例${trade}有限公司`,
      // A few gaps, so that the home page has work to show.
      creditCode: i % 20 === 7 ? null : code + creditCodeCheckCharacter(code),
      legalRepresentative: pick(PEOPLE, i),
      foundedOn: new Date(Date.UTC(1996 + ((i * 7) % 27), (i * 5) % 12, 1 + ((i * 11) % 28)))
        .toISOString()
        .slice(0, 10),
      industry,
      ownership: pick(OWNERSHIPS, i),
      size: pick(SIZES, i),
      contact: i % 13 === 4 ? null : pick(PEOPLE, i + 2),
      landline: `010-0000${String(100 + i).padStart(4, '0')}`,
      email: `office${i + 1}@example.com`,
      address: `示例省示例市样板路 ${i + 1} 号`,
    });
    // Spread over the past year, and more of them lately, so that there is a trend.
    const createdAt = timestamp(-Math.round(350 * (1 - (i + 1) / COUNT) ** 1.3) * DAY);
    await context.db
      .withTables<{ enterprise: RecordColumns }>()
      .updateTable('enterprise')
      .set({ createdAt })
      .where('id', '=', id)
      .execute();
  }
}
