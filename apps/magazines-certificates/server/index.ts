import type { ServerModule } from '@qmc/server-kit';
import { approvals } from './approvals';
import { certificates } from './certificates';
import { accreditations } from './certificates/accreditations';
import { levelDictionary } from './level-dictionary';
import { magazines } from './magazines';
import { printing } from './printing';
import { reminders } from './reminders';
import { standards } from './standards';

export const magazinesCertificates: ServerModule = {
  name: 'magazines-certificates',
  label: '证书、期刊与标准',
  features: [certificates, accreditations, printing, approvals, reminders, magazines, standards],
  ownDictionaries: [levelDictionary],
};
