import { setting } from '@qmc/server-kit';
import * as z from 'zod/mini';
import type { Courier } from '../../services/courier';
import { providersSetUp, subjectOf } from '../../services/identities';
import { networkFailure, ProviderFailure } from './provider';
import { providerTimeoutSeconds } from './settings';

/** WeCom or DingTalk. Their server APIs share a way of giving tokens and of reporting errors. */
export interface OfficeApp {
  label: string;
  /** The setting that takes the place of all the vendor's hosts. */
  base: `QMC_${string}`;
  tokenAddress(): string;
  /** By `errcode`: what it means, and whose fault it is. */
  errors: Readonly<Record<number, readonly [ProviderFailure['kind'], string]>>;
}

export function addressAt(
  { base }: Pick<OfficeApp, 'base'>,
  vendorAddress: string,
  query: Record<string, string> = {},
): string {
  const { origin, pathname, hash } = new URL(vendorAddress);
  // Not every vendor reads + as a space.
  const search = new URLSearchParams(query).toString().replaceAll('+', '%20');
  return `${new URL(setting(base) ?? origin).origin}${pathname}${search && `?${search}`}${hash}`;
}

/** The reply's JSON, whatever its status. */
export async function askApp(
  app: OfficeApp,
  address: string,
  body?: object,
  headers: Record<string, string> = {},
): Promise<unknown> {
  try {
    const response = await fetch(address, {
      headers: { 'content-type': 'application/json', ...headers },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      redirect: 'error',
      signal: AbortSignal.timeout(providerTimeoutSeconds() * 1000),
    });
    return await response.json();
  } catch (error) {
    throw networkFailure(app.label, error);
  }
}

export function readReply<Reply>(app: OfficeApp, schema: z.ZodMiniType<Reply>, reply: unknown): Reply {
  const read = z.safeParse(schema, reply);
  if (!read.success) throw new ProviderFailure('unanswered', `${app.label}没有给出有效的答复`);
  return read.data;
}

const statusSchema = z.object({ errcode: z.number() });

/** The vendor's own `errmsg` is left out, as it may quote the request. */
function checked<Reply>(app: OfficeApp, schema: z.ZodMiniType<Reply>, reply: unknown): Reply {
  const { errcode } = readReply(app, statusSchema, reply);
  if (errcode === 0) return readReply(app, schema, reply);
  const [kind, meaning] = app.errors[errcode] ?? ['unavailable', '拒绝了请求'];
  throw new ProviderFailure(kind, `${app.label}${meaning}（${errcode}）`);
}

const tokenSchema = z.object({ access_token: z.string(), expires_in: z.number() });
const STALE_TOKEN = [40014, 42001];
const RENEW_EARLY_SECONDS = 300;
// The vendors limit how often a token may be fetched.
const tokens = new Map<string, { value: string; until: number }>();

async function tokenOf(app: OfficeApp): Promise<string> {
  const address = app.tokenAddress();
  const kept = tokens.get(address);
  if (kept && kept.until > Date.now()) return kept.value;
  try {
    const reply = checked(app, tokenSchema, await askApp(app, address));
    tokens.set(address, {
      value: reply.access_token,
      until: Date.now() + (reply.expires_in - RENEW_EARLY_SECONDS) * 1000,
    });
    return reply.access_token;
  } catch (error) {
    // The call that wanted the token has not been made.
    throw error instanceof ProviderFailure ? new ProviderFailure('unavailable', error.message) : error;
  }
}

/** Calls with the application's token, and once more with a new one if that is rejected. */
export async function callApp<Reply>(
  app: OfficeApp,
  vendorAddress: string,
  { query, body }: { query?: Record<string, string>; body?: object },
  schema: z.ZodMiniType<Reply>,
): Promise<Reply> {
  const ask = async (): Promise<unknown> =>
    askApp(app, addressAt(app, vendorAddress, { access_token: await tokenOf(app), ...query }), body);
  const reply = await ask();
  if (!STALE_TOKEN.includes(readReply(app, statusSchema, reply).errcode)) return checked(app, schema, reply);
  tokens.delete(app.tokenAddress());
  return checked(app, schema, await ask());
}

export function codeIn(app: OfficeApp, query: URLSearchParams, name: string): string {
  const code = query.get(name);
  if (!code) throw new ProviderFailure('refused', `您没有在${app.label}中同意登录`);
  return code;
}

const OUTCOMES = {
  unreachable: 'blocked',
  unavailable: 'blocked',
  unanswered: 'unknown',
  refused: 'refused',
  outsider: 'refused',
} as const;

/** `send` returns the id under which the vendor reports on the message, if it does. */
export function appCourier(
  channel: 'wecom' | 'dingtalk',
  send: (userId: string, content: string) => Promise<string | null>,
): Courier {
  return {
    channel,
    // Both take 2,048 bytes, and DingTalk counts the JSON around the text.
    maxBytes: 1900,
    isSetUp: () => Promise.resolve(providersSetUp().includes(channel)),
    recipientOf: (context, accountId) => subjectOf(context, channel, accountId),
    async send(_handle, userId, { body }) {
      try {
        return { outcome: 'accepted', receiptId: await send(userId, body) };
      } catch (error) {
        if (!(error instanceof ProviderFailure)) throw error;
        return { outcome: OUTCOMES[error.kind], detail: error.message };
      }
    },
  };
}
