import type { Operation } from '@qmc/contract';
import { horizon, MINUTE, timestamp } from '@qmc/database';
import type { FastifyRequest } from 'fastify';
import { audit } from '../audit/audit-log';
import type { AuditEntry } from '../audit/audit-log';
import { actionLabels, labelsOfEntry, resourceLabels, resourcesOf } from '../audit/labels';
import { secretsOf } from '../audit/request-secrets';
import { scrubLine } from '../audit/scrub';
import type { Catalog } from '../core/catalog';
import type { Context, Handle, WriteContext } from '../core/context';
import type { Refusal } from '../core/refusal';

/** Of one user's refusals of one action, so that a script in a loop cannot bury the rest. */
const ALIKE_IN_A_MINUTE = 20;
const NO_MORE = '（一分钟内更多的同类拒绝不再逐条记录）';

// Most calls are POSTs, so the method does not tell a read.
const READS = /^(select.*|detail|history|search|importDetail|rejectedRows|(down)?template)$/i;
const ACTIONS_OF_VERBS = new Map(
  Object.entries({
    updateMany: 'update',
    checkImport: 'import',
    commitImport: 'import',
    saveView: 'add',
    deleteView: 'delete',
  }),
);

/** What a call would have been logged as: by its verb, else by its permission, else by its method. */
function actionOf(catalog: Catalog, { method, path, access }: Operation): string {
  const verb = path.split('/').findLast((part) => !part.startsWith('{')) ?? '';
  if (method === 'GET' || READS.test(verb)) return 'view';
  const permitted = typeof access === 'object' ? access.permission.split(':').at(-1) : undefined;
  const known = actionLabels(catalog);
  const named = [ACTIONS_OF_VERBS.get(verb), verb, permitted]
    .flatMap((name) => (name ? [name, name.replace(/[A-Z]/g, '-$&').toLowerCase()] : []))
    .find((name) => known.has(name));
  return named ?? (method === 'DELETE' ? 'delete' : 'update');
}

/** Some operations have a `resource` of their own only so that they refresh no list. */
function resourceOf(catalog: Catalog, { path, resource }: Operation): string {
  const known = resourceLabels(catalog);
  return [resource, ...path.split('/')].find((name) => known.has(name)) ?? resource;
}

function attemptOf(catalog: Catalog, { access }: Operation, entry: Omit<AuditEntry, 'summary'>): string {
  const { actionLabel, resourceLabel } = labelsOfEntry(catalog, entry);
  const permission = typeof access === 'object' && catalog.permissions.get(access.permission)?.label;
  if (!resourceLabels(catalog).has(entry.resource)) return permission || actionLabel;
  // 重置密码 has its object already.
  return actionLabel.length > 2 ? actionLabel : actionLabel + resourceLabel;
}

function recordIdOf({ body, params }: FastifyRequest): string | undefined {
  const { id, ids, records } = (body ?? params ?? {}) as Record<string, unknown>;
  const several = Array.isArray(records) ? records.map((each: { id?: unknown } | null) => each?.id) : ids;
  const one: unknown = Array.isArray(several) && several.length === 1 ? several[0] : id;
  if (typeof one !== 'string') return undefined;
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(one) ? one : scrubLine(one, 64);
}

async function titleIn(
  context: Context,
  { resource, recordId }: Omit<AuditEntry, 'summary'>,
): Promise<string> {
  const found = resourcesOf(context.catalog).find(({ name }) => name === resource);
  const title = recordId && (await found?.titleOf?.(context, recordId));
  return title ? `“${title}”` : '';
}

async function auditUnlessFlood(context: WriteContext, entry: AuditEntry, forbidden: boolean): Promise<void> {
  const recent = context.db
    .selectFrom('auditLog')
    .select('id')
    .where('actorId', '=', context.actor.id)
    .where((row) => row.and({ outcome: 'refused', action: entry.action, resource: entry.resource }))
    .where('at', '>', timestamp(-MINUTE))
    .where('at', '<', horizon())
    .limit(ALIKE_IN_A_MINUTE);
  // Only its own repeats silence a 403, or a flood of harmless mistakes could hide one.
  const repeats = recent.where('summary', 'in', [entry.summary, entry.summary + NO_MORE]);
  const alike = await (forbidden ? repeats : recent).execute();
  if (alike.length >= ALIKE_IN_A_MINUTE) return;
  const more = alike.length === ALIKE_IN_A_MINUTE - 1 ? NO_MORE : '';
  await audit(context, { ...entry, summary: entry.summary + more, outcome: 'refused' });
}

/** Logs whatever a signed-in user was forbidden, and any write that was turned down. */
export async function logRefusal(handle: Handle, request: FastifyRequest, refusal: Refusal): Promise<void> {
  const { catalog, actor } = handle;
  const { route } = request.routeOptions.config;
  // Visitors are in the login log. A 503 is the server's trouble, and may be that it cannot write.
  if (!route || actor.id === null || refusal.status === 503) return;
  const { operation } = route;
  const action = actionOf(catalog, operation);
  if (refusal.status !== 403 && (action === 'view' || route.options.passive)) return;
  // Until then, every call that the page makes by itself is turned away.
  if (route.options.passive && refusal.details?.reason) return;
  const entry = { action, resource: resourceOf(catalog, operation), recordId: recordIdOf(request) };
  // A 403 quotes no input, and a caller must not be able to blank it by calling its words a secret.
  const cause = scrubLine(refusal.message, 300, refusal.status === 403 ? [] : secretsOf(catalog, request));
  const title = await titleIn(handle, entry);
  const summary = `${attemptOf(catalog, operation, entry)}${cause.includes(title) ? '' : title}被拒绝：${cause}`;
  await handle.write((context) => auditUnlessFlood(context, { ...entry, summary }, refusal.status === 403));
}
