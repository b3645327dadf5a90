import type { Change, InputOf } from '@qmc/contract';
import { upsert } from '@qmc/server-kit';
import { audit, changesBetween, newId, Refusal, restoreDefaultMenus } from '@qmc/server-kit';
import type { Catalog, WriteContext } from '@qmc/server-kit';
import { MENU_FIELDS, MENU_FLAGS, MENU_KINDS } from '../../contract';
import type { MenuEntry, MenuFlag, MenuKind, MenuValues, moveMenuEntry } from '../../contract';
import { announceRights } from '../announce';
import { inMenuOrder, kindOf, loadMenu } from '../menu-tree';
import type { MenuRow } from '../menu-tree';
import { checkEntry, checkParent, checkTree, settled } from './rules';

const STEP = 10;
const FLAGS = Object.keys(MENU_FLAGS) as MenuFlag[];

/** Runs one change of the menu alone, and refuses it if it leaves the tree broken. */
async function editing(
  context: WriteContext,
  work: (rows: MenuRow[]) => Promise<void>,
): Promise<MenuEntry[]> {
  await context.lock('menu');
  const before = await loadMenu(context);
  await work(before);
  const after = await loadMenu(context);
  checkTree(before, after);
  await announceRights(context);
  return inMenuOrder(after);
}

function rowOf(rows: readonly MenuRow[], id: string): MenuRow {
  const row = rows.find((each) => each.id === id);
  if (!row) throw new Refusal(404, '这个菜单已被删除');
  return row;
}

function withValues(row: MenuRow, values: MenuValues): MenuRow {
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, Number(values[flag] ?? row[flag])]));
  return {
    ...row,
    ...(values as Partial<MenuRow>),
    ...flags,
    url: values.url === undefined ? row.url : (values.url ?? ''),
  };
}

function changesOf(catalog: Catalog, rows: readonly MenuRow[], before?: MenuRow, after?: MenuRow): Change[] {
  const texts = (row: MenuRow): Record<string, string | null> => ({
    ...Object.fromEntries(
      Object.keys(MENU_FIELDS).map((name) => [name, row[name as keyof typeof MENU_FIELDS]]),
    ),
    ...Object.fromEntries(FLAGS.map((flag) => [flag, row[flag] ? '是' : '否'])),
    parentId: rows.find(({ id }) => id === row.parentId)?.name ?? null,
    permission: catalog.permissions.get(row.permission ?? '')?.label ?? row.permission,
  });
  const fields = { parentId: '上级', ...MENU_FIELDS, ...MENU_FLAGS };
  const [was, is] = [before, after].map((row) => row && texts(row));
  return changesBetween(fields, was, is);
}

/** Checks, writes and logs one row. One that comes under another parent stands last there. */
async function save(
  context: WriteContext,
  rows: readonly MenuRow[],
  kind: MenuKind,
  wanted: MenuRow,
  before?: MenuRow,
): Promise<void> {
  const { db, catalog } = context;
  const row = settled(rows, kind, wanted);
  checkParent(rows, kind, row);
  checkEntry(catalog, kind, row, before);
  const changes = changesOf(catalog, rows, before, row);
  if (changes.length === 0 && before?.parentId === row.parentId) return;
  const position =
    before?.parentId === row.parentId
      ? row.position
      : Math.max(0, ...rows.map((each) => each.position)) + STEP;
  const next = { ...row, position, version: row.version + 1 };
  await upsert(db, 'menu', { id: next.id }, next);
  const summary = `${before ? '修改' : '新增'}${MENU_KINDS[kind]}“${row.name}”`;
  await audit(context, {
    action: before ? 'update' : 'add',
    resource: 'menu',
    recordId: row.id,
    summary,
    changes,
  });
}

export async function addEntry(
  context: WriteContext,
  { kind, ...values }: MenuValues & { kind: MenuKind },
): Promise<MenuEntry> {
  const blank: MenuRow = {
    id: newId(),
    version: 0,
    parentId: null,
    position: 0,
    name: '',
    url: '',
    icon: null,
    component: null,
    permission: null,
    activeMenu: null,
    hidden: 0,
    alwaysShow: kind === 'group' ? 1 : 0,
    noCache: 1,
    affix: 0,
  };
  const entries = await editing(context, (rows) => save(context, rows, kind, withValues(blank, values)));
  return entries.find(({ id }) => id === blank.id) as MenuEntry;
}

export async function updateEntry(
  context: WriteContext,
  { id, version, ...values }: MenuValues & { id: string; version: number },
): Promise<MenuEntry> {
  const entries = await editing(context, (rows) => {
    const before = rowOf(rows, id);
    if (before.version !== version)
      throw new Refusal(409, `“${before.name}”刚被他人修改，请核对后再保存一次`, { reason: 'stale' });
    return save(context, rows, kindOf(before), withValues(before, values), before);
  });
  return entries.find((entry) => entry.id === id) as MenuEntry;
}

export async function moveEntry(
  context: WriteContext,
  { id, parentId, index }: InputOf<typeof moveMenuEntry>,
): Promise<void> {
  await editing(context, async (rows) => {
    const row = rowOf(rows, id);
    await save(context, rows, kindOf(row), { ...row, parentId }, row);
    const order = rows.filter((each) => each.parentId === parentId && each !== row).toSpliced(index, 0, row);
    for (const [place, sibling] of order.entries())
      await context.db
        .updateTable('menu')
        .set({ position: place + 1 })
        .where('id', '=', sibling.id)
        .execute();
    const summary = `把${MENU_KINDS[kindOf(row)]}“${row.name}”排到第 ${order.indexOf(row) + 1} 位`;
    await audit(context, { action: 'move', resource: 'menu', recordId: id, summary });
  });
}

export async function deleteEntry(context: WriteContext, id: string): Promise<void> {
  await editing(context, async (rows) => {
    const row = rowOf(rows, id);
    const children = rows.filter(({ parentId }) => parentId === id).length;
    if (children > 0) throw new Refusal(409, `“${row.name}”下还有 ${children} 项，请先移走或删除它们`);
    await context.db.deleteFrom('menu').where('id', '=', id).execute();
    const summary = `删除${MENU_KINDS[kindOf(row)]}“${row.name}”`;
    await audit(context, {
      action: 'delete',
      resource: 'menu',
      recordId: id,
      summary,
      changes: changesOf(context.catalog, rows, row),
    });
  });
}

export async function restoreDefaults(context: WriteContext): Promise<{ count: number }> {
  let restored: MenuRow[] = [];
  await editing(context, async (rows) => {
    await restoreDefaultMenus(context);
    restored = (await loadMenu(context)).filter(({ id }) => !rows.some((row) => row.id === id));
    const summary = `恢复默认菜单：${restored.map(({ name }) => name).join('、')}`;
    if (restored.length > 0) await audit(context, { action: 'restore', resource: 'menu', summary });
  });
  return { count: restored.length };
}
