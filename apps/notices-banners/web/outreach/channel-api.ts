import { mailApi, smsApi } from '../../contract';

export const CHANNEL_APIS = { mail: mailApi, sms: smsApi };

/** The parameter of an address that names the send to show. */
export const SEND_PARAMETER = 'send';
