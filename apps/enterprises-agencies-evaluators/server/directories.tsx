import { IS_RECORDED } from '@qmc/magazines-certificates/services';
import { today } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { feedRoute, holdsWords, Nothing, Pager, readOutlet, SearchForm, Table, wordsOf } from '@qmc/outlet';
import type { EntryQuery, SiteSection } from '@qmc/outlet';
import { fieldOf, textOf, valueOf } from '@qmc/records/contract';
import { getRecords, rowsFound } from '@qmc/records/server';
import { readPage, Refusal, withAllRights } from '@qmc/server-kit';
import type { Call, Feature } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { directories } from '../contract';
import type { Directory } from '../contract';

const PROSE = ['name', 'schemes', 'specialties', 'committee'];

interface Rules extends Directory {
  label: string;
  /** Whom it lists, as the switch says it. */
  hint: string;
  isListed(): RawBuilder<SqlBool>;
  /** Only what is shown may be searched, or a search would tell of the rest. */
  searched: readonly string[];
  /** By field: what is shown in place of its stored text. */
  instead?: () => Record<string, RawBuilder<string | null>>;
}

function coversToday(from: string, to: string): RawBuilder<SqlBool> {
  const day = today();
  return sql`coalesce(${sql.ref(from)}, ${day}) <= ${day} and coalesce(${sql.ref(to)}, ${day}) >= ${day}`;
}

/** An agency's approved schemes replace the text that was typed for it. */
function approvedSchemes(): Record<string, RawBuilder<string | null>> {
  const own = sql`accreditation.agency_id = agency.id and ${IS_RECORDED}`;
  const current = sql`select string_agg(scheme.name || '（最高' || accreditation.highest_level || '）', '、' order by scheme.id)
    from accreditation join scheme on scheme.id = accreditation.scheme_id
    where ${own} and accreditation.deleted_at is null and ${coversToday('accreditation.validFrom', 'accreditation.validTo')}`;
  const isRecorded = sql`exists (select 1 from accreditation where ${own})`;
  return {
    schemes: sql`case when ${isRecorded} then (${current}) else schemes end`,
    highestLevel: sql`case when not ${isRecorded} then highest_level end`,
  };
}

const RULES: Rules[] = [
  {
    ...directories.agencies,
    label: '评价机构',
    hint: '状态正常、在有效期内的机构',
    isListed: () => sql`status = 'normal' and ${coversToday('validFrom', 'validTo')}`,
    searched: ['name', 'approvalNumber', 'schemes'],
    instead: approvedSchemes,
  },
  {
    ...directories.members,
    label: '会员单位',
    hint: '已入会的单位会员；不含个人会员，也不显示是否欠费',
    // One of no stated kind may be a person, unless it is an enterprise.
    isListed: () =>
      sql`status in ('active', 'arrears') and (kind = 'unit' or (kind is null and enterprise_id is not null))`,
    searched: ['name'],
  },
  {
    ...directories.evaluators,
    label: '评审员',
    hint: '在册、在有效期内，并且“同意公开”为“是”的人',
    isListed: () => sql`consent = 'yes' and status = 'registered' and ${coversToday('validFrom', 'validTo')}`,
    searched: ['name', 'registrationNumber'],
  },
  {
    ...directories.experts,
    label: '专家',
    hint: '在库、在任期内，并且“同意公开”为“是”的人',
    isListed: () => sql`consent = 'yes' and status = 'listed' and ${coversToday('termFrom', 'termTo')}`,
    searched: ['name', 'specialties', 'committee'],
  },
];

async function readDirectory(
  call: Call,
  rules: Rules,
  { q, ...paging }: EntryQuery,
): Promise<Page<Record<string, string | null>>> {
  const { type, fields, searched } = rules;
  const context = withAllRights(call);
  const instead = rules.instead?.() ?? {};
  const shown = sql.join(
    searched.map((field) => sql`coalesce(${instead[field] ?? sql.ref(field)}, '')`),
    sql` || ' ' || `,
  );
  // Searches are folded to narrow brackets, and names are not.
  const text = sql`replace(replace(lower(${shown}), '（', '('), '）', ')')`;
  const listed = rowsFound(context, type, {})
    .where(rules.isListed())
    .where(holdsWords(text, wordsOf(q)));
  const { content, totalElements } = await readPage(
    listed
      .select('id')
      .select(Object.entries(instead).map(([field, value]) => value.as(field)))
      .orderBy('nameSort')
      .orderBy('id'),
    paging,
  );
  const records = await getRecords(
    context,
    type,
    content.map(({ id }) => String(id)),
  );
  const lines = content.map((row) => {
    const record = { ...records.find(({ id }) => id === row.id), ...row };
    return Object.fromEntries(
      fields.map((field) => [field, (valueOf(record, field) !== null && textOf(record, field)) || null]),
    );
  });
  return { content: lines, totalElements };
}

function sectionOf(rules: Rules, at: number): SiteSection {
  const { path, label, type, fields, searched } = rules;
  const labelOf = (field: string): string => fieldOf(type, field).label;
  return {
    path,
    label,
    group: '名录',
    position: 50 + at,
    directory: rules.hint,
    async entries(visit, query) {
      const { content, totalElements } = await readDirectory(visit, rules, query);
      return {
        content: content.map(({ name }) => ({
          path: `${path}?q=${encodeURIComponent(String(name))}`,
          title: String(name),
        })),
        totalElements,
      };
    },
    async list(visit) {
      const { content, totalElements } = await readDirectory(visit, rules, { q: visit.q, page: visit.page });
      const rows = content.map((line) =>
        Object.fromEntries(fields.map((field) => [labelOf(field), line[field]])),
      );
      return {
        isUnlisted: 'consent' in type.fields,
        body: (
          <>
            <SearchForm visit={visit} path={path} label={searched.map(labelOf).join('、')} />
            {rows.length > 0 ? (
              <Table
                label={label}
                rows={rows}
                prose={fields.filter((field) => PROSE.includes(field)).map(labelOf)}
              />
            ) : (
              <Nothing visit={visit} />
            )}
            <Pager visit={visit} total={totalElements} />
          </>
        ),
      };
    },
  };
}

export const publicDirectories: Feature = {
  siteSections: RULES.map(sectionOf),
  routes: RULES.map((rules) =>
    feedRoute(rules.operation, async (query, call) => {
      if (!(await readOutlet(call.db)).directories.includes(rules.path))
        throw new Refusal(404, '这个名录没有公开', { en: 'This directory is off' });
      void call.reply.header('x-robots-tag', 'noindex');
      return readDirectory(call, rules, query);
    }),
  ),
};
