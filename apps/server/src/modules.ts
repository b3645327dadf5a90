import { enterprisesAgenciesEvaluators } from '@qmc/enterprises-agencies-evaluators/server';
import { logsDictionaries } from '@qmc/logs-dictionaries/server';
import type { ServerModule } from '@qmc/server-kit';
import { shell } from '@qmc/shell/server';

/** Every domain of this server. Migrations run, and default menus appear, in this order. */
export const modules: readonly ServerModule[] = [shell, enterprisesAgenciesEvaluators, logsDictionaries];
