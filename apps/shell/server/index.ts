import { clockAlert } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import { DEPLOY_PAGE, RELEASE_PERMISSIONS } from '../contract';
import { consoleRoute } from './console-route';
import { migrations } from './migrations';
import { notificationRoutes } from './notifications';
import { dashboardRoute } from './overview/dashboard';
import { hideFirstStepsRoute, putAwayFirstSteps } from './overview/first-steps';
import { searchRoute } from './overview/search';
import { apiTokenRoutes } from './profile/api-tokens';
import { avatarRoutes } from './profile/avatars';
import { ownSessionRoutes } from './profile/own-sessions';
import { profileRoutes } from './profile/profile';
import { secondFactorRoutes } from './profile/second-factor';
import { releaseRoutes } from './releases/release-routes';
import { unfitTiles } from './releases/unfit';
import { releaseFiles } from './releases/stored-files';
import { captchaRoute } from './sign-in/captchas';
import { changePasswordRoute } from './sign-in/change-password';
import { proxyAlert } from './sign-in/ignored-proxy';
import { loginLinkRoute } from './sign-in/login-links';
import { signInRoute } from './sign-in/password-step';
import { secondStepRoute } from './sign-in/second-step';
import { signOutRoute, stayActiveRoute } from './sign-in/session-routes';
import { fillDemoSite, siteRoutes } from './site';
import { weatherRoutes } from './weather/weather-routes';

export { serveConsole } from './pages/page-routes';
export { issueToken } from './profile/publishing-tokens';
export { installBundledBuilds, installDemoReleases } from './releases/bundled-builds';
export { recordProvided } from './releases/fitness';
export { handOutPassword } from './sign-in/handed-out-passwords';
export { createLoginLink, LOGIN_LINK_MINUTES } from './sign-in/login-links';
export { readSite } from './site';

export const shell: ServerModule = {
  name: 'shell',
  migrations,
  neededFiles: releaseFiles,
  permissions: Object.values(RELEASE_PERMISSIONS),
  menus: [
    {
      top: 'system',
      name: '系统运维',
      icon: 'screen',
      url: '/ops',
      position: 9000,
      pages: [
        {
          name: DEPLOY_PAGE.title,
          icon: 'upload',
          url: DEPLOY_PAGE.path,
          screen: 'Deploy',
          permission: DEPLOY_PAGE.permission,
        },
      ],
    },
  ],
  tiles: [unfitTiles, clockAlert, proxyAlert],
  passingTables: ['captcha', 'releasePreview', 'weatherCache'],
  async fillDemo(context) {
    await fillDemoSite(context);
    await putAwayFirstSteps(context);
  },
  routes: [
    captchaRoute,
    signInRoute,
    secondStepRoute,
    loginLinkRoute,
    signOutRoute,
    stayActiveRoute,
    changePasswordRoute,
    consoleRoute,
    ...siteRoutes,
    dashboardRoute,
    hideFirstStepsRoute,
    searchRoute,
    ...notificationRoutes,
    ...profileRoutes,
    ...avatarRoutes,
    ...apiTokenRoutes,
    ...ownSessionRoutes,
    ...secondFactorRoutes,
    ...weatherRoutes,
    ...releaseRoutes,
  ],
};
