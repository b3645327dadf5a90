import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { giveWay } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { getRecords, statusToday } from '@qmc/records/server';
import { foldForSearch, Refusal, withAllRights } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { certificate, CURRENT } from '../../contract';
import type { Certificate, PublicCertificate } from '../../contract';
import { certificateTables } from '../certificates/tables';
import { publicCertificates } from './public-certificates';

/** Part of a name may find this many. More would be a way to read the register. */
const MOST_BY_PART = 50;
const BATCH_ROWS = 500;

/** What nearly every name holds. */
const COMMON = /有限|责任|股份|公司|集团/g;

type Match = Pick<Certificate, 'id' | 'issuedOn'> & { status: string };

/** A certificate keeps the name that it was issued to, so its enterprise's present name and code lead to it too. */
type Candidate = Match &
  Record<'number' | 'holderName' | 'creditCode' | 'presentName' | 'presentCode', string | null>;

/** People type any dash, bracket, width or case, leave them out, and paste spaces. */
function plain(text: string | null): string {
  return foldForSearch(text ?? '').replace(/[^\p{L}\p{N}]/gu, '');
}

/** The register's rows that may match, a stretch at a time, with room for staff in between. */
async function* candidates(context: Context, words: readonly string[]): AsyncGenerator<Candidate[]> {
  const ids = certificateTables(context).selectFrom('certificate').select('id').orderBy('id');
  const longest = words.reduce((most, word) => (word.length > most.length ? word : most));
  // Its first characters in their order, with anything between them.
  const pattern = `%${Array.from(longest).slice(0, 20).join('%')}%`;
  const rows = certificateTables(context)
    .withTables<{ enterprise: { id: string; name: string; creditCode: string | null; searchText: string } }>()
    .selectFrom('certificate')
    .leftJoin('enterprise', 'enterprise.id', 'enterpriseId')
    .select(['certificate.id', 'number', 'holderName', 'certificate.creditCode', 'issuedOn'])
    .select([
      'name as presentName',
      'enterprise.creditCode as presentCode',
      statusToday(certificate).as('status'),
    ])
    .where('certificate.deletedAt', 'is', null)
    .where((row) =>
      row('certificate.searchText', 'like', pattern).or('enterprise.searchText', 'like', pattern),
    );
  for (let after: string | undefined = ''; after !== undefined;) {
    const last: { id: string } | undefined = await ids
      .where('id', '>', after)
      .offset(BATCH_ROWS)
      .limit(1)
      .executeTakeFirst();
    const rest = rows.where('certificate.id', '>', after);
    yield await (last ? rest.where('certificate.id', '<=', last.id) : rest).execute();
    after = last?.id;
    await giveWay(context);
  }
}

async function matches(context: Context, q: string): Promise<Match[]> {
  const numbered = await certificateTables(context)
    .selectFrom('certificate')
    .select(['id', 'issuedOn', 'status'])
    .where('number', 'in', [q, q.toUpperCase()])
    .where('deletedAt', 'is', null)
    .execute();
  if (numbered.length > 0) return numbered;

  const wanted = plain(q);
  const words = q.split(/\s+/).map(plain);
  const tooVague = new Refusal(
    422,
    `“${q}”的范围太大，请输入更完整的企业名称，或完整的证书编号、统一社会信用代码`,
    { en: 'The query matches too much; give more of the name, or a whole number or code' },
  );
  if (wanted.replace(COMMON, '').length < 2) throw tooVague;
  const whole = [];
  const partly = [];
  for await (const batch of candidates(context, words))
    for (const row of batch) {
      const names = [row.holderName, row.presentName].map(plain);
      if ([...names, ...[row.number, row.creditCode, row.presentCode].map(plain)].includes(wanted))
        whole.push(row);
      else if (
        partly.length <= MOST_BY_PART &&
        names.some((name) => words.every((word) => name.includes(word)))
      )
        partly.push(row);
    }
  if (whole.length === 0 && partly.length > MOST_BY_PART) throw tooVague;
  return whole.length > 0 ? whole : partly;
}

/** By a whole number, code or name, or else by part of a name. Current certificates come first, then the latest. */
export async function searchCertificates(
  call: Call,
  { q = '', page = 0, size = DEFAULT_PAGE_SIZE }: EntryQuery,
): Promise<Page<PublicCertificate>> {
  if (q.trim() === '') return { content: [], totalElements: 0 };
  const context = withAllRights(call);
  const rank = ({ status, issuedOn, id }: Match): string =>
    [Number(CURRENT.some((each) => each === status)), issuedOn, id].join();
  const found = (await matches(context, q.trim())).sort((one, other) => (rank(one) < rank(other) ? 1 : -1));
  const ids = found.slice(page * size, (page + 1) * size).map(({ id }) => id);
  const records = (await getRecords(context, certificate, ids)).sort(
    (one, other) => ids.indexOf(one.id) - ids.indexOf(other.id),
  );
  return { content: await publicCertificates(context, records), totalElements: found.length };
}
