import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach } from '@jest/globals';
import { writeOutlet } from '@qmc/outlet';
import { Records } from '@qmc/testing';

export const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
export const PDF = Buffer.from('%PDF-1.7 示例');

/** Starts as an MP4 file does. No two neighbouring stretches are alike, so a wrong range shows. */
export function mp4(bytes = 5000) {
  const content = Buffer.from(Array.from({ length: bytes }, (_, at) => at % 251));
  content.write('\0\0\0\x18ftypisom', 'latin1');
  return content;
}

const MAIN_FILES = { banner: ['图.png', PNG], video: ['片.mp4', mp4()], download: ['表.pdf', PDF] };

/** Two platforms, `www` and `east`, with the outlet on. */
export function useMedia(server) {
  const api = (name) => new Records(name, () => server.admin, 'publish');
  const media = {
    api,
    www: undefined,
    east: undefined,
    upload: (type, id, fileName, content, headers?, client = server.admin) =>
      client.send('PUT', api(type).url(`upload/${id}?fileName=${encodeURIComponent(fileName)}`), content, {
        'content-type': 'application/octet-stream',
        ...headers,
      }),
    add(type, values?) {
      const where = type === 'banner' ? { platformId: media.www, place: 'home' } : { platformIds: media.www };
      return api(type).add({ title: '示例', ...where, ...values });
    },
    async addWithFile(type, values?) {
      const { id } = await media.add(type, values);
      const { code, msg } = await media.upload(type, id, ...MAIN_FILES[type]);
      if (code !== 0) throw new Error(msg);
      return id;
    },
    async addPublished(type, values?) {
      const id = await media.addWithFile(type, values);
      await api(type).data('publish', { ids: [id] });
      return id;
    },
    outlet: (path, headers?) => server.visitor.get(`/outlet/sites/${path}`, headers),
    storedFiles: () => readdir(join(server.location.dataDir, 'uploads')).catch(() => []),
  };
  beforeEach(async () => {
    for (const code of ['www', 'east'])
      media[code] = (await api('platform').add({ name: code, code, url: `https://${code}.example.com/` })).id;
    const settings = { enabled: true, address: 'https://qmc.example.com', callsPerMinute: 6000 };
    await server.write(({ db }) => writeOutlet(db, settings));
  });
  return media;
}
