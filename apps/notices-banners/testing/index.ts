export { MailService } from './mail-service';
export { Outreach, until } from './outreach';
export { SmsService } from './sms-service';
