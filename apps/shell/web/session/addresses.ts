import { MONITOR_PAGE, OPENAPI_PATH, SOCKET_PATH } from '@qmc/contract';
import { API_PATHS } from '../../contract/paths';

const base = location.origin;

/** What this server offers of the store's table of addresses. */
export const ADDRESSES = {
  baseApi: base,
  deployUploadApi: base + API_PATHS.publishRelease,
  databaseUploadApi: base + API_PATHS.uploadBackup,
  updateAvatarApi: base + API_PATHS.updateAvatar,
  socketApi: base.replace(/^http/, 'ws') + SOCKET_PATH,
  sqlApi: `${base}${MONITOR_PAGE.path}?view=database`,
  swaggerApi: base + OPENAPI_PATH,
};
