import { MAX_PAGE_SIZE } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import {
  actionRules,
  assertInScope,
  changeRecord,
  getRecords,
  listRecords,
  lockGuard,
  recordRoutes,
} from '@qmc/records/server';
import type { RecordGuard, TimelineSource } from '@qmc/records/server';
import { announce, Refusal, route, upsert, withAllRights, writeRoute } from '@qmc/server-kit';
import type { Feature, WriteContext } from '@qmc/server-kit';
import {
  assessment,
  DECIDE,
  MAX_AGENDA,
  meeting,
  meetingApi,
  saveSheet,
  selectSheet,
  sheetAddress,
  VOTES,
  withEntry,
} from '../../contract';
import type { Assessment, Sheet, SheetRow } from '../../contract';
import { decide } from '../decisions/decide';
import { loadPartiality } from '../impartiality';
import { ASSESSMENTS_LOCK, idsOf, tablesOf } from '../tables';
import { readSheet } from './sheet';
import type { Opinion } from './sheet';

function storeEntry(
  context: WriteContext,
  meetingId: string,
  {
    assessmentId,
    opinions,
    result,
    level,
    reason,
  }: Pick<SheetRow, 'assessmentId' | 'opinions' | 'result' | 'level' | 'reason'>,
): Promise<void> {
  const values = {
    opinions: JSON.stringify(opinions),
    result,
    level: result === 'lowered' ? level : null,
    reason,
  };
  return upsert(tablesOf(context), 'reviewEntry', { meetingId, assessmentId }, values);
}

export async function recordSheet(
  context: WriteContext,
  { id, add = [], remove = [], entries = [] }: InputOf<typeof saveSheet>,
): Promise<Sheet> {
  await lockGuard(context, meeting);
  const { meeting: held, rows, waiting } = await readSheet(context, id);
  const named = (ids: readonly string[], verb: string): string[] =>
    ids.length > 0
      ? [
          `${verb} ${[...rows, ...waiting]
            .filter(({ assessmentId }) => ids.includes(assessmentId))
            .map(({ number }) => number)
            .join('、')}`,
        ]
      : [];
  const note = [
    ...named(add, '加入'),
    ...named(remove, '移出'),
    ...named(
      entries.map(({ assessmentId }) => assessmentId),
      '记录',
    ),
  ].join('；');
  // The new version makes sure that whoever decides has seen this.
  await changeRecord(context, meeting, { id, version: held.version }, note);
  if (rows.length + add.length - remove.length > MAX_AGENDA)
    throw new Refusal(422, `一次评审会最多 ${MAX_AGENDA} 个项目`);
  for (const assessmentId of add) {
    if (!waiting.some((each) => each.assessmentId === assessmentId))
      throw new Refusal(409, '所选的项目不在等待评审，或已列入评审会');
    await storeEntry(context, id, {
      assessmentId,
      opinions: [],
      result: null,
      level: null,
      reason: null,
    });
  }
  for (const entry of entries) {
    const row = rows.find(({ assessmentId }) => assessmentId === entry.assessmentId);
    if (!row) throw new Refusal(409, '有项目已被移出议程，都没有保存，请再保存一次');
    const voiced = row.opinions.find(
      ({ expertId, tie }) =>
        tie && entry.opinions?.some((each) => each.expertId === expertId && each.vote !== 'recused'),
    );
    if (voiced) throw new Refusal(409, `有专家须回避“${row.name}”，不能表决：${String(voiced.comment)}`);
    const changed = withEntry(row, entry);
    // A tie is stored only with the decision, so that an expert can vote once it has been struck off.
    await storeEntry(context, id, { ...changed, opinions: changed.opinions.filter(({ tie }) => !tie) });
  }
  await tablesOf(context)
    .deleteFrom('reviewEntry')
    .where('meetingId', '=', id)
    .where('assessmentId', 'in', ['', ...remove])
    .execute();
  await announce(context, meeting.name);
  return readSheet(context, id);
}

const actions = actionRules(meeting, {
  conclude: {
    async run(context, { record: { id, name, heldOn }, save }) {
      const { rows, obstacle: ofMeeting } = await readSheet(context, id);
      if (ofMeeting) throw new Refusal(409, ofMeeting);
      const cases = await getRecords(withAllRights(context), assessment, idsOf(rows, 'assessmentId'));
      const partialityOf = await loadPartiality(context, cases);
      for (const row of rows) {
        const record = cases.find((each) => each.id === row.assessmentId) as Assessment;
        assertInScope(context, assessment, DECIDE, record);
        const cause = partialityOf(record) ?? row.obstacle;
        if (cause) throw new Refusal(409, `一个项目也没有决定。“${row.name}”：${cause}`);
        await storeEntry(context, id, row);
        await decide(context, record, { ...row, result: String(row.result), happenedOn: heldOn }, name);
      }
      return save({ decidedBy: context.actor.id });
    },
  },
});

const guard: RecordGuard = {
  type: meeting,
  lock: ASSESSMENTS_LOCK,
  // The signed minutes are attached afterwards.
  load: () =>
    Promise.resolve(({ before, action }) =>
      before?.status === 'concluded' && action !== 'attach'
        ? new Refusal(409, `${nameOf(meeting, before)}已作出决定，不能修改或删除`)
        : undefined,
    ),
};

const reviewsOfExperts: TimelineSource = {
  type: meeting,
  about: 'expert',
  async events(context, expertId) {
    const { content } = await listRecords(context, meeting, {
      filters: { expertIds: expertId },
      size: MAX_PAGE_SIZE,
    });
    const entries = await tablesOf(context)
      .selectFrom('reviewEntry')
      .innerJoin('assessment', 'assessment.id', 'assessmentId')
      .select(['meetingId', 'name', 'opinions'])
      .where('meetingId', 'in', idsOf(content, 'id'))
      .orderBy('assessment.id')
      .execute();
    return content.map(({ id, name, heldOn, status }) => ({
      happenedOn: heldOn,
      label: name,
      tone: status === 'planned' ? 'processing' : 'success',
      address: sheetAddress(id),
      note: entries
        .filter(({ meetingId }) => meetingId === id)
        .map((entry) => {
          const vote = (JSON.parse(entry.opinions) as Opinion[]).find(
            (each) => each.expertId === expertId,
          )?.vote;
          return entry.name + (vote ? `（${VOTES[vote]}）` : '');
        })
        .join('、'),
    }));
  },
};

export const meetings: Feature = {
  records: [meeting],
  actions: [actions],
  guards: [guard],
  timelines: [reviewsOfExperts],
  routes: [
    ...recordRoutes(meetingApi),
    route(selectSheet, ({ id }, call) => readSheet(call, id)),
    writeRoute(saveSheet, recordSheet),
  ],
};
