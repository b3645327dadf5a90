import type { Period } from '@qmc/records/contract';
import { breakdownsOfFigure, figuresFor, measuresOfFigure, totalOfFigure } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { Report } from '../../contract';

export function periodOf({ from, to }: { from?: string | null; to?: string | null }): Period {
  if (from && to && from > to) throw invalidField('to', '结束日期不能早于开始日期');
  return { from: from ?? undefined, to: to ?? undefined };
}

export async function reportOf(context: Context, name: string, period: Period): Promise<Report> {
  const figure = figuresFor(context).find((each) => each.name === name);
  if (!figure) throw new Refusal(404, '该统计项目不存在，或您不能查看它所统计的记录');
  return {
    ...(await totalOfFigure(context, figure, period)),
    breakdowns: await breakdownsOfFigure(context, figure, period),
    measures: await measuresOfFigure(context, figure, period),
  };
}
