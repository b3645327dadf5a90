export { MailService } from './mail-service';
export { Outreach, until } from './outreach';
export { SmsService } from './sms-service';
export { addVideo } from './videos';
export { beginUpload } from './videos';
export { MP4_START } from './videos';
export { VIDEOS } from './videos';
