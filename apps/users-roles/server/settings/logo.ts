import { findUpload, readSetting, removeUpload, route, storePicture, writeSetting } from '@qmc/server-kit';
import type { Context, Route, Tables, WriteContext } from '@qmc/server-kit';
import { API_PATHS, LOGO_RESOURCE, siteSetting } from '@qmc/shell/contract';
import { MAX_LOGO_BYTES, resetLogo, uploadLogo } from '../../contract/settings';
import { publish, SETTINGS_LOCK } from './change-settings';

const SETTING = siteSetting('logo');

export async function logoAddress({ db }: Context): Promise<string | null> {
  const name = await readSetting(db, SETTING);
  return name ? `${API_PATHS.logo}/${name}` : null;
}

/** An empty name is the built-in logo. Returns the upload that is no longer needed. */
async function chooseLogo(context: WriteContext, name: string): Promise<Tables['upload'] | undefined> {
  await context.lock(SETTINGS_LOCK);
  const before = (await readSetting(context.db, SETTING)) ?? '';
  if (before === name) return undefined;
  await writeSetting(context.db, SETTING, name);
  await publish(context, [{ field: 'logo', label: '标志', before: before || null, after: name || null }]);
  return findUpload(context, LOGO_RESOURCE, before);
}

export const logoRoutes: Route[] = [
  route(
    uploadLogo,
    async (picture, call) => {
      const owner = { resource: LOGO_RESOURCE, recordId: 'site' };
      const replaced = await storePicture(call, Buffer.from(picture), owner, (context, { name }) =>
        chooseLogo(context, name),
      );
      if (replaced) await removeUpload(call, replaced);
    },
    { body: { maxBytes: MAX_LOGO_BYTES } },
  ),
  route(resetLogo, async (_input, call) => {
    const replaced = await call.write((context) => chooseLogo(context, ''));
    if (replaced) await removeUpload(call, replaced);
  }),
];
