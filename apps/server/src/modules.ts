import { assessments } from '@qmc/assessments/server';
import { enterprisesAgenciesEvaluators } from '@qmc/enterprises-agencies-evaluators/server';
import { invoicesReimbursements } from '@qmc/invoices-reimbursements/server';
import { logsDictionaries } from '@qmc/logs-dictionaries/server';
import { magazinesCertificates } from '@qmc/magazines-certificates/server';
import { noticesBanners } from '@qmc/notices-banners/server';
import { recordEngine } from '@qmc/records/server';
import type { ServerModule } from '@qmc/server-kit';
import { shell } from '@qmc/shell/server';
import { usersRoles } from '@qmc/users-roles/server';

/** Every domain. Migrations and defaults run in this order: users-roles makes the unit that owns the others' rows. */
export const modules: readonly ServerModule[] = [
  recordEngine,
  shell,
  usersRoles,
  enterprisesAgenciesEvaluators,
  logsDictionaries,
  invoicesReimbursements,
  noticesBanners,
  magazinesCertificates,
  assessments,
];
