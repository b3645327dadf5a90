import type { ServerModule } from '@qmc/server-kit';
import { releasePermissions } from '../contract';
import { consoleRoute } from './console-route';
import { migrations } from './migrations';
import { releaseRoutes } from './releases/release-routes';
import { captchaRoute } from './sign-in/captchas';
import { changePasswordRoute } from './sign-in/change-password';
import { loginLinkRoute } from './sign-in/login-links';
import { signInRoute, signOutRoute } from './sign-in/sign-in-routes';

export { serveConsole } from './pages/page-routes';
export { installBundledBuilds } from './releases/bundled-builds';
export { handOutPassword } from './sign-in/handed-out-passwords';
export { createLoginLink, LOGIN_LINK_MINUTES } from './sign-in/login-links';

export const shell: ServerModule = {
  name: 'shell',
  migrations,
  permissions: releasePermissions,
  routes: [
    captchaRoute,
    signInRoute,
    loginLinkRoute,
    signOutRoute,
    changePasswordRoute,
    consoleRoute,
    ...releaseRoutes,
  ],
};
