import { addDays, daysBetween, today } from '@qmc/contract';
import { accreditation, lastDayOf, scheme, settingOf } from '@qmc/magazines-certificates/contract';
import { actionRules, obstacle, rowsFound } from '@qmc/records/server';
import type { RowOf, TimelineSource } from '@qmc/records/server';
import { invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { evaluator, REGISTRATION_YEARS, training } from '../../contract';

type Registration = Pick<RowOf<typeof evaluator>, 'id' | 'agencyId' | 'validFrom' | 'validTo' | 'renewedOn'>;

interface Education {
  from: string;
  taken: number;
  needed: number;
}

/** The most that an active scheme asks for, of those that an agency is approved for, or else of all. */
async function loadYearlyHours(context: Context): Promise<(agencyId: string | null) => number> {
  const all = withAllRights(context);
  const schemes = await rowsFound(all, scheme, { filters: { status: 'active' } })
    .select(['id', 'educationHours'])
    .$castTo<RowOf<typeof scheme>>()
    .execute();
  const approvals = await rowsFound(all, accreditation, {}).select(['agencyId', 'schemeId']).execute();
  return (agencyId) => {
    const own = schemes.filter(({ id }) =>
      approvals.some((each) => each.agencyId === agencyId && each.schemeId === id),
    );
    const counted = own.length > 0 ? own : schemes;
    return Math.max(
      ...(counted.length > 0 ? counted : [undefined]).map((rules) => settingOf(rules, 'educationHours')),
    );
  };
}

/** By evaluator: the hours of the registration that ends next. Those that have served one renewal serve no other. */
async function loadEducation(
  context: Context,
  people: readonly Registration[],
): Promise<Map<string, Education>> {
  const yearlyHours = await loadYearlyHours(context);
  const courses = await rowsFound(context, training, { filters: { evaluatorId: people.map(({ id }) => id) } })
    .select(['evaluatorId', 'takenOn', 'hours'])
    .$castTo<RowOf<typeof training>>()
    .execute();
  return new Map(
    people.flatMap(({ id, agencyId, validFrom, validTo, renewedOn }) => {
      if (!validTo) return [];
      const termFrom = addDays(lastDayOf(addDays(validTo, 1), -12 * REGISTRATION_YEARS), 1);
      const registeredOn = validFrom && validFrom > termFrom ? validFrom : termFrom;
      // A renewal comes up to a year before the term that it begins.
      const from = renewedOn && renewedOn >= addDays(termFrom, -366) ? addDays(renewedOn, 1) : registeredOn;
      const years = Math.min(REGISTRATION_YEARS, Math.max(1, Math.round(daysBetween(from, validTo) / 365)));
      // In hundredths.
      const taken = courses.reduce(
        (sum, each) => sum + (each.evaluatorId === id && each.takenOn >= from ? each.hours : 0),
        0,
      );
      return [[id, { from, taken: taken / 100, needed: years * yearlyHours(agencyId) }] as const];
    }),
  );
}

export const evaluatorActions = actionRules(evaluator, {
  renew: {
    async may({ load }, { id, name, validTo }) {
      const hours = (await load(loadEducation)).get(id);
      if (!hours || !validTo) return obstacle(`${name}没有填写有效期，请先编辑补上`);
      if (validTo > addDays(today(), 365))
        return new Refusal(409, `${name}的注册到 ${validTo} 才到期，最后一年才能续注册`);
      const { from, taken, needed } = hours;
      return obstacle(
        taken < needed &&
          `${name}自 ${from} 起的继续教育有 ${taken} 学时，须有 ${needed} 学时，还差 ${Number((needed - taken).toFixed(2))} 学时`,
      );
    },
    run(_context, { record, input, save }) {
      const ends = String(record.validTo);
      const latest = lastDayOf(ends < today() ? today() : addDays(ends, 1), 12 * REGISTRATION_YEARS);
      const validTo = input.validTo ?? latest;
      if (validTo <= ends || validTo < today() || validTo > latest)
        throw invalidField('validTo', `新的有效期应晚于原来的 ${ends} 和昨天，最晚到 ${latest}`);
      return save({ validTo, renewedOn: today() });
    },
  },
});

export const hoursOfEvaluators: TimelineSource = {
  type: training,
  about: evaluator.name,
  async standings(context, ids) {
    const people = await rowsFound(context, evaluator, {})
      .where('id', 'in', ids)
      .select(['id', 'agencyId', 'validFrom', 'validTo', 'renewedOn'])
      .$castTo<Registration>()
      .execute();
    return [...(await loadEducation(context, people))].map(([of, { taken, needed }]) => ({
      of,
      label: `${taken} / ${needed}`,
      tone: taken < needed ? 'default' : 'success',
      note: null,
    }));
  },
};
