import { holdsMany, isCoded } from '@qmc/contract';
import { declaredBy } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { filterableFields, permissionOf } from '../../contract';
import type { ListState, Measure } from '../../contract';
import type { ListPage } from '../overview/tiles';

/** What the statistics page counts. It is a search of a list, so every number can link to its rows. */
export interface Figure extends ListPage {
  /** Names it in addresses. */
  name: string;
  label: string;
  /** Which records count, where the label does not tell. */
  note?: string;
  filters?: () => ListState['filters'];
  /** The date field, or `createdAt`, that places a record in a period. Without one, the period does not apply. */
  datedBy?: string;
  /** The money field to add up. */
  amount?: string;
  /** The coded fields to break it down by. */
  by: readonly string[];
  /** Of the records that `filters` find, which are the figure's own in a period. */
  measures?(context: Context, filters: ListState['filters']): Promise<Measure[]>;
}

/** Stops the server at a figure whose parts could not add up, or could not be linked to. */
export function checkFigures(figures: readonly Figure[]): void {
  for (const figure of figures) {
    const { name, type, datedBy, amount, by } = figure;
    const refuse = (reason: string): never => {
      throw new Error(`The figure ${name} ${reason}`);
    };
    const fields = filterableFields(type);
    if (figures.find((other) => other.name === name) !== figure) refuse('is declared twice');
    if (datedBy && fields[datedBy]?.type !== 'date') refuse(`is dated by ${datedBy}, which is no date`);
    if (amount && fields[amount]?.type !== 'money') refuse(`adds up ${amount}, which is no money`);
    for (const each of by) {
      const field = type.fields[each];
      if (!field || !isCoded(field) || holdsMany(field) || field.sensitive)
        refuse(`is broken down by ${each}, which does not hold one open, coded value`);
    }
    for (const each of Object.keys(figure.filters?.() ?? {}))
      if (!fields[each]) refuse(`filters by ${each}, which its list does not`);
  }
}

/** The figures whose lists the actor may open, each with its domain's label. */
export function figuresFor({ actor, catalog }: Context): (Figure & { group: string })[] {
  const can = (permission: string): boolean => actor.grants.has(permission);
  return catalog.modules
    .flatMap((module) =>
      declaredBy(module, 'statistics').map((each) => ({ ...each, group: module.label ?? module.name })),
    )
    .filter(({ type, filters }) => {
      const usable = filterableFields(type, can);
      return (
        can(permissionOf(type, 'view')) && Object.keys(filters?.() ?? {}).every((name) => name in usable)
      );
    });
}

declare module '@qmc/server-kit' {
  interface Feature {
    statistics?: readonly Figure[];
  }
}
