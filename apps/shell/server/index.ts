import type { ServerModule } from '@qmc/server-kit';
import { releasePermissions } from '../contract';
import { consoleRoute } from './console-route';
import { migrations } from './migrations';
import { notificationRoutes } from './notifications';
import { dashboardRoute } from './overview/dashboard';
import { searchRoute } from './overview/search';
import { avatarRoutes } from './profile/avatars';
import { profileRoutes } from './profile/profile';
import { releaseRoutes } from './releases/release-routes';
import { captchaRoute } from './sign-in/captchas';
import { changePasswordRoute } from './sign-in/change-password';
import { loginLinkRoute } from './sign-in/login-links';
import { signInRoute, signOutRoute, stayActiveRoute } from './sign-in/sign-in-routes';
import { changeSite, siteRoute } from './site';
import { weatherRoutes } from './weather/weather-routes';

export { serveConsole } from './pages/page-routes';
export { installBundledBuilds } from './releases/bundled-builds';
export { handOutPassword } from './sign-in/handed-out-passwords';
export { createLoginLink, LOGIN_LINK_MINUTES } from './sign-in/login-links';
export { changeSite, readSite } from './site';

export const shell: ServerModule = {
  name: 'shell',
  migrations,
  permissions: releasePermissions,
  fillDemo: (context) =>
    changeSite(context, {
      footerTxt: '© 示例质量协会 版权所有',
      caseNumber: '示ICP备00000000号',
      caseNumbers: '示公网安备00000000000000号',
    }),
  routes: [
    captchaRoute,
    signInRoute,
    loginLinkRoute,
    signOutRoute,
    stayActiveRoute,
    changePasswordRoute,
    consoleRoute,
    siteRoute,
    dashboardRoute,
    searchRoute,
    ...notificationRoutes,
    ...profileRoutes,
    ...avatarRoutes,
    ...weatherRoutes,
    ...releaseRoutes,
  ],
};
