import {
  announce,
  audit,
  changesBetween,
  invalidField,
  readSetting,
  Refusal,
  route,
  writeSetting,
} from '@qmc/server-kit';
import type { Context, Handle, Route } from '@qmc/server-kit';
import type { Field } from '@qmc/contract';
import { CHANNELS, providerResource } from '../../contract';
import type { ChannelName, ProviderApi, ProviderReadiness, WithSecret } from '../../contract';

type Values = Record<string, string | number | null | undefined>;

/** How a channel's provider is set. */
export interface Provider<Settings extends Values> {
  channel: ChannelName;
  fields: Record<keyof Settings, Field>;
  secretLabel: string;
  /** The settings that decide who receives the secret. */
  destination: readonly (keyof Settings)[];
  needsSecret(settings: Settings): boolean;
  /** Throws a `Refusal` for what the fields' types cannot rule out. */
  check(settings: Settings): void;
}

export interface Access<Settings> {
  settings: Settings;
  /** Empty if none is needed. */
  secret: string;
}

interface Stored<Settings> {
  settings: Settings;
  sealed: string | null;
}

const settingName = (channel: ChannelName): string => `outreach:${channel}`;

/** A secret is sealed for its destination, so it does not open for another, even after an edit of the database. */
function purposeOf<S extends Values>({ channel, destination }: Provider<S>, settings: S): string {
  return `${settingName(channel)}:${JSON.stringify(destination.map((name) => settings[name] ?? null))}`;
}

async function readStored<S extends Values>(
  { db }: Context,
  channel: ChannelName,
): Promise<Stored<S> | null> {
  return JSON.parse((await readSetting(db, settingName(channel))) ?? 'null') as Stored<S> | null;
}

export async function isSetUp(context: Context, channel: ChannelName): Promise<boolean> {
  return (await readStored(context, channel)) !== null;
}

async function inspect<S extends Values>(
  handle: Handle,
  provider: Provider<S>,
): Promise<{ readiness: ProviderReadiness; settings: S | null; secret?: string }> {
  const stored = await readStored<S>(handle, provider.channel);
  if (!stored) return { readiness: 'unset', settings: null };
  const { settings, sealed } = stored;
  const secret = sealed === null ? '' : await handle.secrets.open(purposeOf(provider, settings), sealed);
  return { readiness: secret === undefined ? 'lost' : 'ready', settings, secret };
}

export async function readinessOf<S extends Values>(
  handle: Handle,
  provider: Provider<S>,
): Promise<ProviderReadiness> {
  return (await inspect(handle, provider)).readiness;
}

export function notReady(channel: ChannelName, readiness: ProviderReadiness): Refusal {
  const { provider, label } = CHANNELS[channel];
  const cause = readiness === 'lost' ? `${provider}的密钥已无法解密` : `还没有设置${provider}`;
  return new Refusal(409, `${cause}，不能发送${label}；请管理员先完成设置`);
}

export async function storedAccess<S extends Values>(
  handle: Handle,
  provider: Provider<S>,
): Promise<Access<S>> {
  const { readiness, settings, secret } = await inspect(handle, provider);
  if (!settings || secret === undefined) throw notReady(provider.channel, readiness);
  return { settings, secret };
}

/** Settings as an administrator has typed them, with the stored secret if that may stand in for a typed one. */
export async function givenAccess<S extends Values>(
  handle: Handle,
  provider: Provider<S>,
  { secret: typed, ...rest }: WithSecret<S>,
): Promise<Access<S>> {
  const settings = rest as unknown as S;
  provider.check(settings);
  if (!provider.needsSecret(settings)) return { settings, secret: '' };
  // Copied from a web page, it often brings a space or a line break.
  if (typed?.trim()) return { settings, secret: typed.trim() };
  const stored = await inspect(handle, provider);
  const { secretLabel, fields, destination } = provider;
  if (!stored.settings || !stored.secret) throw invalidField('secret', `请填写${secretLabel}`);
  const moved = destination.find((name) => (stored.settings?.[name] ?? null) !== (settings[name] ?? null));
  if (moved) throw invalidField('secret', `改了${fields[moved].label}，须重新输入${secretLabel}`);
  return { settings, secret: stored.secret };
}

async function store<S extends Values>(
  handle: Handle,
  provider: Provider<S>,
  stored: Stored<S> | null,
  summary: string,
): Promise<void> {
  const { channel } = provider;
  await handle.write(async (context) => {
    await context.lock(settingName(channel));
    const before = await readStored<S>(context, channel);
    await writeSetting(context.db, settingName(channel), JSON.stringify(stored));
    const changes = changesBetween(provider.fields, before?.settings, stored?.settings);
    await audit(context, { action: stored ? 'update' : 'delete', resource: channel, summary, changes });
    await announce(context, providerResource(channel));
  });
}

export function providerRoutes<S extends Values>(
  provider: Provider<S>,
  api: Omit<ProviderApi<S>, 'test'>,
): Route[] {
  const name = CHANNELS[provider.channel].provider;
  return [
    route(api.status, async (_input, call) => ({ readiness: await readinessOf(call, provider) })),
    route(api.selectSettings, async (_input, call) => {
      const { readiness, settings } = await inspect(call, provider);
      return { readiness, settings };
    }),
    route(api.saveSettings, async (given, call) => {
      const { settings, secret } = await givenAccess(call, provider, given);
      const sealed = secret ? await call.secrets.seal(purposeOf(provider, settings), secret) : null;
      const summary = `修改${name}的设置${secret && given.secret ? `，并输入了${provider.secretLabel}` : ''}`;
      return store(call, provider, { settings, sealed }, summary);
    }),
    route(api.clearSettings, (_input, call) => store(call, provider, null, `清除${name}的设置`)),
  ];
}
