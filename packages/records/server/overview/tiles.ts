import { today } from '@qmc/contract';
import type { Count, Tile, Urgency } from '@qmc/contract';
import type { Context, TileSource } from '@qmc/server-kit';
import { writeListAddress } from '../../contract';
import type { ListState, RecordType } from '../../contract';
import { countRecords } from '../reading/read-records';

/** A record type and the page that lists it. */
export interface ListPage {
  type: RecordType;
  path: string;
  /** For a record that has a page of its own, and does not open in the list. */
  pageOf?: (id: string) => string;
}

/** The count and the address come from the same filters, so the list shows what the tile promised. */
export async function countInList(
  context: Context,
  { type, path }: ListPage,
  label: string,
  filters: ListState['filters'] = {},
): Promise<Count> {
  return {
    label,
    count: await countRecords(context, type, { filters }),
    address: path + writeListAddress({ filters }),
  };
}

/** The first and last day of the month that lies `back` months before this one. */
export function monthRange(back: number): { from: string; to: string } {
  const [year = 0, month = 0] = today().split('-').map(Number);
  const day = (monthIndex: number, date: number): string =>
    new Date(Date.UTC(year, monthIndex, date)).toISOString().slice(0, 10);
  return { from: day(month - 1 - back, 1), to: day(month - back, 0) };
}

const TREND_MONTHS = 12;

/** The records added in each of the last twelve months. */
export async function monthlyTrend(context: Context, list: ListPage, label: string): Promise<Tile> {
  const months = Array.from({ length: TREND_MONTHS }, (_each, index) => monthRange(TREND_MONTHS - 1 - index));
  const parts = await Promise.all(
    months.map((createdAt) =>
      countInList(context, list, `${Number(createdAt.from.slice(5, 7))}月`, { createdAt }),
    ),
  );
  const whole = { from: months[0]?.from, to: months.at(-1)?.to };
  return { ...(await countInList(context, list, label, { createdAt: whole })), kind: 'chart', parts };
}

/** The work that a search of a list finds, for those with a permission. `filters` gets the account's id. */
export function listTodo(
  permission: string,
  list: ListPage,
  label: string,
  filters: (me: string) => ListState['filters'],
  urgency?: Urgency,
): TileSource {
  return {
    permission,
    tiles: async (context) => [
      {
        kind: 'todo',
        urgency,
        ...(await countInList(context, list, label, filters(context.actor.id ?? ''))),
      },
    ],
  };
}
