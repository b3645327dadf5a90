import { useAction, useFeedback, useUpload } from '@qmc/shared/host';
import { FileChooser, Muted, PICTURE_TYPES, useWrite } from '@qmc/ui';
import { Button, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { MAX_LOGO_BYTES, resetLogo, uploadLogo } from '../../contract/settings';
import { HINT } from './setting-field';

const LIMIT = `${MAX_LOGO_BYTES / 2 ** 20} MB`;

export function LogoField({ logo }: { logo: string | null }): ReactNode {
  const { write } = useWrite();
  const { send, progress } = useUpload(uploadLogo);
  const { success } = useFeedback();

  const take = useAction(async (file: File) => {
    if (file.size > MAX_LOGO_BYTES) throw new Error(`“${file.name}”超过 ${LIMIT}，请缩小后再上传`);
    // The server reads only the first bytes, and a damaged picture would be on every page.
    const picture = await createImageBitmap(file).catch(() => undefined);
    if (!picture) throw new Error(`“${file.name}”不是能打开的 PNG、JPEG、GIF 或 WebP 图片`);
    picture.close();
    await send(file);
    success('标志已更换');
  });
  const ask = { title: '恢复默认标志？', content: '上传的图片会被删除。', danger: true };
  const reset = (): void => write(resetLogo, {}, { ask, done: '已恢复默认标志' });

  return (
    <Form.Item
      label="标志"
      style={{ marginBottom: 12 }}
      extra={<small style={HINT}>方形图片最合适，不超过 {LIMIT}；上传后立即生效</small>}
    >
      <Flex gap={8} align="center" wrap>
        {logo ? (
          <img src={logo} alt="当前标志" width={32} height={32} style={{ objectFit: 'contain' }} />
        ) : (
          <Muted>默认标志</Muted>
        )}
        <FileChooser accept={PICTURE_TYPES} onChosen={take}>
          <Button loading={progress !== undefined}>上传图片</Button>
        </FileChooser>
        {logo && <Button onClick={reset}>恢复默认</Button>}
      </Flex>
    </Form.Item>
  );
}
