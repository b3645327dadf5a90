import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_PAGE_SIZE } from '@qmc/contract';
import { assertInScope, getRecords, rowsFound } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { certificate, MAX_PRINTED, PRINT_CERTIFICATES } from '../../contract';
import type { Certificate, PrintSelection } from '../../contract';

const byNumber = new Intl.Collator('zh', { numeric: true });

/** In the order of their numbers. All or none: a batch must never come out a page short. */
export async function certificatesToPrint(
  context: Context,
  { ids, keyword, filters }: PrintSelection,
): Promise<Certificate[]> {
  if (ids && (keyword || filters))
    throw new Refusal(422, '请按 ids 或按 keyword、filters 选择证书，不要同时使用');
  const searched = rowsFound(context, certificate, { keyword, filters });
  const rows = ids ? searched.where('id', 'in', ids) : searched;
  const limited = rows.select('id').limit(MAX_PRINTED + 1);
  const found = (await limited.execute()).map(({ id }) => String(id));
  if (found.length > MAX_PRINTED)
    throw new Refusal(422, `一次最多打印 ${MAX_PRINTED} 张证书，请缩小范围，分几次打印`);
  if (ids && found.length < new Set(ids).size)
    throw new Refusal(404, '所选的证书中有的不存在或已被删除，请刷新后重新选择');
  if (found.length === 0) throw new Refusal(422, '没有符合条件的证书可以打印');

  const records: Certificate[] = [];
  for (let from = 0; from < found.length; from += MAX_PAGE_SIZE) {
    records.push(...(await getRecords(context, certificate, found.slice(from, from + MAX_PAGE_SIZE))));
    await nextTurn();
  }
  for (const record of records) assertInScope(context, certificate, PRINT_CERTIFICATES, record);
  return records.sort((a, b) => byNumber.compare(a.number, b.number));
}
