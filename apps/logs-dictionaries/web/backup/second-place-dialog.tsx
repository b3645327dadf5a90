import { refusesPathStyle } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { FormDialog, optionsOf, ruleOf } from '@qmc/ui';
import { Checkbox, Flex, Form, Input, Radio } from 'antd';
import type { FormRule } from 'antd';
import type { ReactNode } from 'react';
import { MIN_PASSPHRASE_LENGTH, setSecondPlace } from '../../contract';
import type { SecondPlace } from '../../contract';

type Given = InputOf<typeof setSecondPlace>;

interface Typed extends Omit<Given, 'bucket'> {
  kind: 'folder' | 'bucket' | 'none';
  /** Not named `bucket`: the dialog would put a refusal of it at a field of that name, and there is none. */
  s3?: Given['bucket'];
  again?: string;
}

const KEPT = '留空则不改';
const HALF = { flex: 1 };
const needed = (label: string): FormRule[] => [
  { required: true, whitespace: true, message: `请填写${label}` },
];

function BucketFields({ hasSecret }: { hasSecret: boolean }): ReactNode {
  const form = Form.useFormInstance<Typed>();
  const suitStyleTo = (endpoint: string): void => {
    if (refusesPathStyle(endpoint)) form.setFieldValue(['s3', 'pathStyle'], false);
  };
  return (
    <>
      <Form.Item name={['s3', 'endpoint']} label="地址" rules={needed('地址')}>
        <Input placeholder="https://s3.example.com" onChange={({ target }) => suitStyleTo(target.value)} />
      </Form.Item>
      <Flex gap={12}>
        <Form.Item name={['s3', 'bucket']} label="存储桶" rules={needed('存储桶')} style={HALF}>
          <Input />
        </Form.Item>
        <Form.Item name={['s3', 'region']} label="区域" style={HALF}>
          <Input placeholder="us-east-1" />
        </Form.Item>
      </Flex>
      <Flex gap={12}>
        <Form.Item name={['s3', 'accessKey']} label="Access Key" rules={needed(' Access Key')} style={HALF}>
          <Input />
        </Form.Item>
        <Form.Item
          name={['s3', 'secretKey']}
          label="Secret Key"
          rules={hasSecret ? [] : needed(' Secret Key')}
          style={HALF}
        >
          <Input.Password autoComplete="new-password" placeholder={hasSecret ? KEPT : undefined} />
        </Form.Item>
      </Flex>
      <Form.Item
        name={['s3', 'pathStyle']}
        valuePropName="checked"
        style={{ marginTop: -8, marginBottom: 8 }}
      >
        <Checkbox>存储桶写在路径里（要求写在域名里的服务商，请取消）</Checkbox>
      </Form.Item>
    </>
  );
}

export function SecondPlaceDialog({
  place,
  onClose,
}: {
  place: SecondPlace | null;
  onClose: () => void;
}): ReactNode {
  const [form] = Form.useForm<Typed>();
  const initial: Typed = {
    kind: place?.bucket ? 'bucket' : 'folder',
    folder: place?.folder,
    s3: place?.bucket ?? { endpoint: '', bucket: '', region: '', accessKey: '', pathStyle: true },
  };
  const kind = (Form.useWatch('kind', form) as Typed['kind'] | undefined) ?? initial.kind;
  const isSame = ruleOf((again = '') =>
    again === (form.getFieldValue('passphrase') ?? '') ? undefined : '两次填写的不一样',
  );
  return (
    <FormDialog<Typed>
      title="异地备份"
      okText={kind === 'none' ? '保存' : '保存并备份'}
      form={form}
      initialValues={initial}
      onClose={onClose}
      onSubmit={async ({ folder, s3: bucket, passphrase }, call) => {
        await call(setSecondPlace, { folder, bucket, passphrase });
        return kind === 'none' ? '已关闭异地备份，那里已有的备份不会删除' : '已保存，正在写入第一份';
      }}
    >
      <Form.Item name="kind" label="每次备份时，加密后另存一份到">
        <Radio.Group
          options={optionsOf({ folder: '另一块磁盘上的目录', bucket: 'S3 对象存储', none: '不另存' })}
        />
      </Form.Item>
      {kind === 'folder' && (
        <Form.Item name="folder" label="服务器上的目录" rules={needed('目录')}>
          <Input placeholder="/mnt/backup" />
        </Form.Item>
      )}
      {kind === 'bucket' && <BucketFields hasSecret={place?.bucket !== undefined} />}
      {kind !== 'none' && (
        <Flex gap={12}>
          <Form.Item
            name="passphrase"
            label="口令"
            rules={[
              {
                required: !place,
                min: MIN_PASSPHRASE_LENGTH,
                message: `口令至少 ${MIN_PASSPHRASE_LENGTH} 个字符`,
              },
            ]}
            validateTrigger={[]}
            extra="请另行抄存，丢了就打不开备份。"
            style={HALF}
          >
            <Input.Password
              autoComplete="new-password"
              placeholder={place && !place.problem ? KEPT : undefined}
            />
          </Form.Item>
          <Form.Item
            name="again"
            label="再填一次"
            rules={isSame}
            validateTrigger={[]}
            extra={place && '改口令后，以前的备份仍用原来的。'}
            style={HALF}
          >
            <Input.Password autoComplete="new-password" />
          </Form.Item>
        </Flex>
      )}
    </FormDialog>
  );
}
