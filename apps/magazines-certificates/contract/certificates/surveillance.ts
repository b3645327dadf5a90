import { defineRecord, importApi, listApi, recordSchema } from '@qmc/records/contract';
import { certificate } from './certificate';
import { auditFields } from './certificate-fields';

/** An audit during a certificate's term. It is never edited: the latest can be withdrawn, and entered again. */
export const surveillance = defineRecord({
  name: 'surveillance',
  area: 'quality',
  label: '监督审核',
  title: 'auditedOn',
  readable: 'association-wide',
  permissionPrefix: certificate.name,
  owner: 'certificateId',
  match: [['certificateId', 'auditedOn']],
  fields: {
    certificateId: {
      type: 'reference',
      label: '证书',
      synonyms: ['证书编号', '证书号', '证书号码'],
      to: 'certificate',
      required: true,
    },
    ...auditFields,
    // What a withdrawal puts back. It may have come from an import, with no audit on record.
    previousAuditOn: { type: 'date', label: '此前的监督日期', derived: true },
  },
});

const { selectList, selectOptions } = listApi(surveillance, recordSchema(surveillance));

export const surveillanceApi = {
  type: surveillance,
  selectOptions,
  imports: importApi(surveillance),
  // Under the certificate's resource, so that an audit refreshes both.
  selectList: { ...selectList, resource: certificate.name },
};
