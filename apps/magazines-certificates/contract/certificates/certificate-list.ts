import { listApi, recordSchema } from '@qmc/records/contract';
import { certificate } from './certificate';

/** For another domain's screen, whose release would otherwise depend on every verb of `certificateApi`. */
export const certificateList = {
  type: certificate,
  selectList: listApi(certificate, recordSchema(certificate)).selectList,
};
