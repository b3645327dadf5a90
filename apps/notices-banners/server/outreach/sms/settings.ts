import { invalidField } from '@qmc/server-kit';
import { ALIYUN_FIELDS } from '../../../contract';
import type { AliyunSettings } from '../../../contract';
import type { Provider } from '../provider';

export const aliyunProvider: Provider<AliyunSettings> = {
  channel: 'sms',
  fields: ALIYUN_FIELDS,
  secretLabel: 'AccessKey Secret',
  destination: ['endpoint', 'accessKeyId'],
  needsSecret: () => true,
  check({ endpoint }) {
    if (`${new URL(endpoint).origin}/` !== endpoint)
      throw invalidField('endpoint', '服务地址只填协议、主机和端口，不带路径');
  },
};
