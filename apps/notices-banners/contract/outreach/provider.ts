import type { RecordCall } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { channelVerb } from './channels';
import type { ChannelName } from './channels';

export const PROVIDER_TIMEOUT_FIELD = {
  type: 'integer',
  label: '超时（秒）',
  min: 1,
  max: 60,
  required: true,
} as const;

/** Left out, it stays as stored, provided that it would go to the same place. */
export const providerSecretSchema = z.optional(z.string().check(z.maxLength(500)));

/** `lost` means that the key which sealed the secret is gone. */
const readinessSchema = z.enum(['unset', 'ready', 'lost']);
export type ProviderReadiness = z.output<typeof readinessSchema>;

const trialSchema = z.object({ passed: z.boolean(), message: z.string() });
export type ProviderTrial = z.output<typeof trialSchema>;

export type WithSecret<Settings> = Settings & { secret?: string };

export interface ProviderApi<Settings> {
  status: RecordCall<object, { readiness: ProviderReadiness }>;
  selectSettings: RecordCall<object, { readiness: ProviderReadiness; settings: Settings | null }>;
  saveSettings: RecordCall<WithSecret<Settings>, null>;
  clearSettings: RecordCall<object, null>;
  test: RecordCall<WithSecret<Settings>, ProviderTrial>;
}

export function providerResource(channel: ChannelName): string {
  return `${channel}Provider`;
}

export function providerApi<Settings>(
  channel: ChannelName,
  given: z.ZodMiniType<WithSecret<Settings>, WithSecret<Settings>>,
  shown: z.ZodMiniType<Settings>,
): ProviderApi<Settings> {
  const resource = providerResource(channel);
  const nothing = z.strictObject({});
  return {
    status: {
      ...channelVerb(channel, 'status', 'view', '是否已设置服务商'),
      resource,
      input: nothing,
      output: z.object({ readiness: readinessSchema }),
    },
    selectSettings: {
      ...channelVerb(channel, 'selectSettings', 'configure', '服务商的设置，不含密钥'),
      resource,
      input: nothing,
      output: z.object({ readiness: readinessSchema, settings: z.nullable(shown) }),
    },
    saveSettings: {
      ...channelVerb(channel, 'saveSettings', 'configure', '设置服务商；换了服务器要重新给出密钥'),
      resource,
      input: given,
      output: z.null(),
    },
    clearSettings: {
      ...channelVerb(channel, 'clearSettings', 'configure', '清除服务商及其密钥'),
      resource,
      input: nothing,
      output: z.null(),
    },
    test: {
      ...channelVerb(channel, 'test', 'configure', '测试一组设置，不保存'),
      input: given,
      output: trialSchema,
    },
  };
}
