import { forgetReplies, resourcesNamed } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import { DEPLOY_PAGE, RELEASE_PERMISSIONS } from '../contract';
import { consoleRoute } from './console-route';
import { messages } from './messages';
import { migrations } from './migrations';
import { notificationRoutes } from './notifications';
import { dashboardRoute } from './overview/dashboard';
import { hideFirstStepsForGood, hideFirstStepsRoute } from './overview/first-steps';
import { searchRoute } from './overview/search';
import { todoRoute } from './overview/todos';
import { apiTokenRoutes } from './profile/api-tokens';
import { avatarRoutes } from './profile/avatars';
import { ownSessionRoutes } from './profile/own-sessions';
import { profileRoutes } from './profile/profile';
import { secondFactorRoutes } from './profile/second-factor';
import { addTokenCommands } from './profile/token-commands';
import { addReleaseCommands } from './releases/commands';
import { releaseRoutes } from './releases/release-routes';
import { followServers } from './releases/settle';
import { releaseFiles } from './releases/stored-files';
import { unfitTiles } from './releases/unfit';
import { captchaRoute } from './sign-in/captchas';
import { changePasswordRoute } from './sign-in/change-password';
import { proxyAlert } from './sign-in/ignored-proxy';
import { addLoginLinkCommand } from './sign-in/login-link-command';
import { loginLinkRoute } from './sign-in/login-links';
import { lostSecondFactors } from './sign-in/lost-second-factors';
import { signInRoute } from './sign-in/password-step';
import { secondStepRoute } from './sign-in/second-step';
import { signOutRoute, stayActiveRoute } from './sign-in/session-routes';
import { identityRoutes } from './single-sign-on/link';
import { singleSignOnRoutes } from './single-sign-on/sign-in';
import { fillDemoSite, siteRoutes } from './site';
import { weatherRoutes } from './weather/weather-routes';

export { serveHelp } from './pages/help-routes';
export { serveConsole } from './pages/page-routes';

export { installBundledBuilds, installDemoReleases } from './releases/bundled-builds';
export { recordProgram } from './releases/programs';
export { handOutPassword } from './sign-in/handed-out-passwords';
export { createLoginLink, LOGIN_LINK_MINUTES } from './sign-in/login-links';
export { readSite } from './site';

export const shell: ServerModule = {
  name: 'shell',
  features: [messages],
  roles: [{ id: 'operations', name: '运维人员', scope: 'all', remark: '管理模块版本、字典和异常日志' }],
  resources: [
    resourcesNamed({
      apiToken: 'API 令牌',
      identity: '登录方式',
      message: '消息推送',
      notification: '消息提醒',
      profile: '个人资料',
      secondFactor: '两步验证',
      session: '会话',
      site: '站点信息',
      weather: '天气',
    }),
    resourcesNamed(
      { release: '模块版本' },
      {
        promote: '上线',
        rollback: '回滚',
        'auto-rollback': '自动回滚',
        preview: '预览',
        canary: '灰度',
        'end-canary': '结束灰度',
        'auto-end-canary': '自动结束灰度',
        prune: '清理文件',
      },
    ),
  ],
  commands: [addTokenCommands, addLoginLinkCommand, addReleaseCommands],
  migrations,
  neededFiles: releaseFiles,
  afterRestore: lostSecondFactors,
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
  hourly: [(system) => system.write(forgetReplies)],
  everySecond: [followServers],
  tiles: [unfitTiles, proxyAlert],
  transientTables: ['captcha', 'providerVisit', 'releasePreview', 'weatherCache'],
  async fillDemo(context) {
    await fillDemoSite(context);
    await hideFirstStepsForGood(context);
  },
  routes: [
    captchaRoute,
    signInRoute,
    secondStepRoute,
    loginLinkRoute,
    ...singleSignOnRoutes,
    ...identityRoutes,
    signOutRoute,
    stayActiveRoute,
    changePasswordRoute,
    consoleRoute,
    ...siteRoutes,
    dashboardRoute,
    todoRoute,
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
export { createApiToken } from './profile/create-token';

export { checkProviderSetting, providerTimeoutSeconds } from './providers/settings';
