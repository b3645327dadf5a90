import type { Readable } from 'node:stream';
import { offerAs, streamUpload } from '@qmc/server-kit';
import type { Call, Upload } from '@qmc/server-kit';

/** The body of a `siteRoute` that `produces` a file. Only a picture in its place is shown; all else is saved. */
export async function sendPublicFile(call: Call, upload: Upload | undefined): Promise<Readable> {
  const content = await streamUpload(call, upload);
  if (upload?.picture === null) offerAs(call.reply, upload.fileName, 'attachment');
  return content;
}
