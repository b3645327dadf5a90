import { lockGuard } from '@qmc/records/server';
import { invalidField, Refusal, route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { identitiesOf, linkIdentity, unlinkIdentities } from '@qmc/shell/services';
import { account, RESET_PASSWORD, selectIdentities, setIdentity } from '../../contract';
import { refuseTakeover } from '../rules/takeover';
import { managed } from './credentials';

export const identityRoutes: Route[] = [
  route(selectIdentities, async ({ id }, call) => {
    await managed(call, [id], RESET_PASSWORD);
    return identitiesOf(call, id);
  }),
  writeRoute(
    setIdentity,
    async (context, { id, provider, subject }) => {
      // It would spare whoever holds a stolen session the password.
      if (id === context.actor.id) throw new Refusal(409, '自己的账号请在个人中心绑定');
      // With | , or @all, WeCom and DingTalk would send one person's messages to several.
      if (provider !== 'oidc' && subject !== null && !/^\w[\w.@-]*$/.test(subject))
        throw invalidField('subject', '请填写通讯录中一个成员的账号 ID');
      await lockGuard(context, account);
      const users = await managed(context, [id], RESET_PASSWORD);
      await refuseTakeover(context, users);
      for (const user of users)
        await (subject === null
          ? unlinkIdentities(context, user, provider)
          : linkIdentity(context, user, provider, subject));
      return identitiesOf(context, id);
    },
    { refuses: 'narrow-tokens' },
  ),
];
