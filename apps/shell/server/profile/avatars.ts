import {
  accountIdOf,
  announce,
  audit,
  findAccount,
  findUpload,
  removeUpload,
  route,
  sendUpload,
  storePicture,
} from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { getAvatar, loadConsole, MAX_AVATAR_BYTES, updateAvatar } from '../../contract';

const RESOURCE = 'avatar';

export const avatarRoutes: Route[] = [
  route(
    updateAvatar,
    async (picture, call) => {
      const id = accountIdOf(call);
      const owner = { resource: RESOURCE, recordId: id };
      const { avatarName, replaced } = await storePicture(
        call,
        Buffer.from(picture),
        owner,
        async (context, { name }) => {
          await context.lock(`avatar:${id}`);
          const before = (await findAccount(context.db, { id }))?.avatarName;
          await announce(context, loadConsole.resource, id);
          await context.db.updateTable('account').set({ avatarName: name }).where('id', '=', id).execute();
          await audit(context, {
            action: 'update',
            resource: 'account',
            recordId: id,
            summary: '更换自己的头像',
          });
          return {
            avatarName: name,
            replaced: before ? await findUpload(context, RESOURCE, before) : undefined,
          };
        },
      );
      if (replaced) await removeUpload(call, replaced);
      return { avatarName };
    },
    { body: { maxBytes: MAX_AVATAR_BYTES }, refuses: 'narrow-tokens' },
  ),
  route(
    getAvatar,
    async ({ avatarName }, call) => sendUpload(call, await findUpload(call, RESOURCE, avatarName)),
    {
      produces: 'image/*',
      cookieAlone: true,
    },
  ),
];
