import { formatDate } from '@qmc/contract';
import type { ProviderTrial, SmtpSettings } from '../../../contract';
import type { Access } from '../provider';
import { smtpGateway } from './smtp-gateway';
import { SmtpSession } from './smtp-session';

/** Connects and signs in; given an address, it also sends a mail there. */
export async function trySmtp(access: Access<SmtpSettings>, address: string | null): Promise<ProviderTrial> {
  if (address === null) {
    const session = new SmtpSession(access);
    const obstacle = await session.connect();
    session.close();
    const passed = `已连上发信服务器${access.settings.user ? '并登录' : ''}，没有发送邮件`;
    return { passed: obstacle === undefined, message: obstacle?.detail ?? passed };
  }
  const subject = '发信设置测试';
  const body = `这是 ${formatDate(new Date())} 发出的测试邮件。收到它，说明发信设置可用。`;
  const gateway = smtpGateway(access, { title: subject, subject, body }, []);
  const result = await gateway.send({ reference: 'test', address, name: null, values: new Map() });
  gateway.close();
  return result.outcome === 'accepted'
    ? { passed: true, message: `发信服务器已受理测试邮件，请到 ${address} 查收` }
    : { passed: false, message: result.detail };
}
