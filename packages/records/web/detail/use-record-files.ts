import type { Attachment } from '@qmc/contract';
import { useAction, useFeedback, useQuery, useUpload } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { askToDelete, useWrite } from '@qmc/ui';
import { MAX_ATTACHMENT_BYTES, REMOVED_ATTACHMENT_DAYS } from '../../contract';
import type { DetailApi, RecordType } from '../../contract';
import { fileAddress } from '../files/use-shown-files';

export const MAX_ATTACHMENT_MB = MAX_ATTACHMENT_BYTES / 2 ** 20;

type Place = { picture: string } | { folder: string };

export interface RecordFiles extends Query<Attachment[]> {
  addressOf: (file: Attachment) => string;

  add: (file: File, place?: Place) => void;
  remove: (file: Attachment) => void;
  progress: number | undefined;
}

export function useRecordFiles(
  api: Pick<DetailApi<RecordType>, 'selectFiles' | 'attach' | 'detach' | 'file'>,
  id: string,
): RecordFiles {
  const { write } = useWrite();
  const { success } = useFeedback();
  const query = useQuery(api.selectFiles, { id }, { quiet: true });
  const { send, progress } = useUpload(api.attach);
  const add = useAction(async (file: File, place?: Place) => {
    if (file.size > MAX_ATTACHMENT_BYTES)
      throw new Error(`“${file.name}”超过 ${MAX_ATTACHMENT_MB} MB 的上限`);
    await send(file, { id, ...place });
    success(`已上传“${file.name}”`);
  });
  return {
    ...query,
    progress,
    addressOf: (file) => fileAddress(api, file.id),
    add,
    remove({ id: fileId, fileName, picture }) {
      const content =
        picture === null ? `${REMOVED_ATTACHMENT_DAYS} 天内可以在这里恢复。` : '图片删除后不能恢复。';
      write(api.detach, { fileId }, { ask: askToDelete(`“${fileName}”`, content) });
    },
  };
}
