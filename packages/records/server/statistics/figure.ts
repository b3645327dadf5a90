import { holdsMany, isCoded } from '@qmc/contract';
import { registered } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { filterableFields, permissionOf } from '../../contract';
import type { ListState, Measure } from '../../contract';
import type { ListPage } from '../overview/tiles';

/** The association's work, in the order of a report. */
const GROUPS = [
  '会员',
  '会费',
  '证书',
  '评估',
  '机构与人员',
  '企业',
  '团体标准',
  '财务',
  '信息发布',
] as const;

/** What the statistics page counts. It is a search of a list, so every number can link to its rows. */
export interface Figure extends ListPage {
  /** Names it in addresses. */
  name: string;
  label: string;
  group: (typeof GROUPS)[number];
  /** What its records are counted in, such as 家. */
  unit: string;
  /** Which records count, where the label does not tell. */
  note?: string;
  filters?: () => ListState['filters'];
  /** The filter that places a record in a period: a date, or a year. Without one, the period does not apply. */
  datedBy?: string;
  /** Makes it a state and no flow: `datedBy` must hold on the day before the period, on its last day, or on both. */
  asOf?: 'start' | 'end' | 'both';
  /** Adds a rate to the year's report: this figure as a share of the one named `of`. */
  share?: { of: string; label: string };
  /** The money field to add up. */
  amount?: string;
  /** The coded fields to break it down by. In a pair, the second means something only within the first. */
  by: readonly (string | readonly [string, string])[];
  /** Of the records that `filters` find, which are the figure's own in a period. */
  measures?(context: Context, filters: ListState['filters']): Promise<Measure[]>;
}

/** Stops the server at a figure whose parts could not add up, or could not be linked to. */
export function checkFigures(figures: readonly Figure[]): void {
  for (const figure of figures) {
    const { name, type, datedBy, amount, by, share } = figure;
    const refuse = (reason: string): never => {
      throw new Error(`The figure ${name} ${reason}`);
    };
    const fields = filterableFields(type);
    if (figures.find((other) => other.name === name) !== figure) refuse('is declared twice');
    if (datedBy && !['date', 'integer'].includes(String(fields[datedBy]?.type)))
      refuse(`is dated by ${datedBy}, which is no date or year`);
    if (share && !figures.some((other) => other.name === share.of))
      refuse(`is a share of ${share.of}, which is no figure`);
    if (amount && fields[amount]?.type !== 'money') refuse(`adds up ${amount}, which is no money`);
    for (const each of by.flat()) {
      const field = type.fields[each];
      if (!field || !isCoded(field) || holdsMany(field) || field.sensitive)
        refuse(`is broken down by ${each}, which does not hold one open, coded value`);
    }
    for (const each of Object.keys(figure.filters?.() ?? {}))
      if (!fields[each]) refuse(`filters by ${each}, which its list does not`);
  }
}

/** The figures whose lists the actor may open. */
export function figuresFor({ actor, catalog }: Context): Figure[] {
  const can = (permission: string): boolean => actor.grants.has(permission);
  return registered(catalog, 'statistics')
    .filter(({ type, filters }) => {
      const usable = filterableFields(type, can);
      return (
        can(permissionOf(type, 'view')) && Object.keys(filters?.() ?? {}).every((name) => name in usable)
      );
    })
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
}

declare module '@qmc/server-kit' {
  interface Feature {
    statistics?: readonly Figure[];
  }
}
