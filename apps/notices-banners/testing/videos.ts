import { request } from 'node:http';

export const VIDEOS = '/api/publishManage/video';

/** Enough for the server to take what follows for an MP4 file. */
export const MP4_START = Buffer.from('\0\0\0\x18ftypisom', 'latin1');

export async function addVideo(qmc, title: string) {
  const { id } = await qmc.api('/api/publishManage/platform/add', {
    name: title,
    code: 'films',
    url: 'https://films.example.com/',
  });
  return qmc.api(`${VIDEOS}/add`, { title, platformIds: id });
}

/** A request whose body is for the caller to write. */
export async function beginUpload(qmc, id: string, bytes: number) {
  return request(`${qmc.loopback}${VIDEOS}/upload/${id}?fileName=film.mp4`, {
    method: 'PUT',
    agent: false,
    headers: { 'Authentication-Token': await qmc.token(), 'content-length': bytes },
  });
}
