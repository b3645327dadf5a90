import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { giveWay, holdsWords } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { getRecords, statusToday } from '@qmc/records/server';
import { foldForSearch, Refusal, withAllRights } from '@qmc/server-kit';
import type { Call, Context, Tables } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { certificate, CURRENT } from '../../contract';
import type { Certificate, PublicCertificate } from '../../contract';
import { certificateTables } from '../certificates/tables';
import type { CertificateTables } from '../certificates/tables';
import { publicCertificates } from './public-certificates';

/** Part of a name may find this many. More would be a way to read the register. */
const MOST_BY_PART = 50;
const BATCH_ROWS = 2000;

/** What nearly every name holds. */
const COMMON = /有限|责任|股份|公司|集团/g;

type Match = Pick<Certificate, 'id' | 'number' | 'holderName' | 'creditCode' | 'status' | 'issuedOn'>;

/** People type any dash, bracket, width or case, and paste spaces. */
function runsOf(text: string | null): string[] {
  return foldForSearch(text ?? '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

function plain(text: string | null): string {
  return runsOf(text).join('');
}

function liveRows(context: Context): SelectQueryBuilder<Tables & CertificateTables, 'certificate', Match> {
  return certificateTables(context)
    .selectFrom('certificate')
    .select(['id', 'number', 'holderName', 'creditCode', 'issuedOn'])
    .select(statusToday(certificate).$castTo<Certificate['status']>().as('status'))
    .where('deletedAt', 'is', null);
}

/** A certificate keeps the name that it was issued to, so an enterprise's present name and code lead to it too. */
function ofEnterprise(context: Context, q: string): Promise<Match[]> {
  const name = q.normalize('NFKC').replace(/\s+/g, '');
  const names = [q, name, name.replaceAll('(', '（').replaceAll(')', '）')];
  const enterprises = sql<string>`(select id from enterprise where name in (${sql.join(names)}) or credit_code = ${name.toUpperCase()})`;
  return liveRows(context).where('enterpriseId', 'in', enterprises).execute();
}

/** Reads the register a stretch at a time, with room for staff in between. */
async function holding(context: Context, q: string): Promise<Match[]> {
  const ids = certificateTables(context).selectFrom('certificate').select('id').orderBy('id');
  const runs = runsOf(q)
    .sort((one, other) => other.length - one.length)
    .slice(0, 5);
  const found = [];
  for (let after = ''; ; await giveWay()) {
    const last = await ids.where('id', '>', after).offset(BATCH_ROWS).limit(1).executeTakeFirst();
    const rest = liveRows(context).where('id', '>', after).where(holdsWords('searchText', runs));
    found.push(...(await (last ? rest.where('id', '<=', last.id) : rest).execute()));
    if (!last) return found;
    after = last.id;
  }
}

async function matches(context: Context, q: string): Promise<Match[]> {
  const wanted = plain(q);
  const numbered = await liveRows(context).where('number', 'in', [q, q.toUpperCase()]).execute();
  if (numbered.length > 0) return numbered;
  const known = await ofEnterprise(context, q);
  const isTooVague = wanted.replace(COMMON, '').length < 2;
  const near = isTooVague ? [] : await holding(context, q);
  const exact = near.filter(({ number, holderName, creditCode }) =>
    [number, holderName, creditCode].some((text) => plain(text) === wanted),
  );
  const whole = new Map([...known, ...exact].map((row) => [row.id, row]));
  if (whole.size > 0) return [...whole.values()];
  const partly = near.filter(({ holderName }) => runsOf(q).every((run) => plain(holderName).includes(run)));
  if (isTooVague || partly.length > MOST_BY_PART)
    throw new Refusal(422, `“${q}”的范围太大，请输入更完整的企业名称，或完整的证书编号、统一社会信用代码`, {
      en: 'The query matches too much; give more of the name, or a whole number or code',
    });
  return partly;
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
