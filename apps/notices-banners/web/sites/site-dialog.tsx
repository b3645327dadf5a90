import { useState } from 'react';
import { ArrowDownOutlined, ArrowUpOutlined } from '@ant-design/icons';
import type { OutputOf } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Dialog, FormDialog, LoadFailed, Muted, Waiting } from '@qmc/ui';
import { Button, Checkbox, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { DEFAULT_SITE_COLOUR, websiteApi } from '../../contract';

type Design = OutputOf<typeof websiteApi.read>;
type Items = Design['navigation'];

const COLOURS = { 蓝: DEFAULT_SITE_COLOUR, 红: '#b5121b', 绿: '#17692f', 青: '#0a6b74', 藏青: '#1f3a68' };

interface InputProps<Value> {
  id?: string;
  value?: Value;
  onChange?: (value: Value) => void;
}

function ColourInput({ id, value, onChange }: InputProps<string>): ReactNode {
  return (
    <Flex gap={8} align="center" wrap>
      <input id={id} type="color" value={value} onChange={({ target }) => onChange?.(target.value)} />
      {Object.entries(COLOURS).map(([name, colour]) => (
        <Button
          key={name}
          size="small"
          style={{ background: colour, color: '#fff' }}
          onClick={() => onChange?.(colour)}
        >
          {name}
        </Button>
      ))}
    </Flex>
  );
}

function NavigationInput({ value = [], onChange }: InputProps<Items>): ReactNode {
  const swap = (one: number, other: number): void =>
    onChange?.(
      value.map((item, at) => (at === one ? value[other] : at === other ? value[one] : item) ?? item),
    );
  return value.map(({ key, label, shown, parts, isEmpty }, at) => (
    <Flex key={key} gap={8} align="center">
      <Checkbox
        checked={shown}
        onChange={({ target }) =>
          onChange?.(value.map((item) => (item.key === key ? { ...item, shown: target.checked } : item)))
        }
      >
        {label}
      </Checkbox>
      <span style={{ flex: 1 }}>
        <Muted>{isEmpty ? '还没有内容，有了才显示' : parts.join('、') !== label && parts.join('、')}</Muted>
      </span>
      <Button
        type="text"
        size="small"
        aria-label={`上移${label}`}
        icon={<ArrowUpOutlined />}
        onClick={() => swap(at, at - 1)}
      />
      <Button
        type="text"
        size="small"
        aria-label={`下移${label}`}
        icon={<ArrowDownOutlined />}
        onClick={() => swap(at, at + 1)}
      />
    </Flex>
  ));
}

export function SiteDialog({
  site,
  onClose,
}: {
  site: { id: string; name: string };
  onClose: () => void;
}): ReactNode {
  const { id, name } = site;
  const { data: latest, error, refetch, loading } = useQuery(websiteApi.read, { id }, { quiet: true });
  // As it was first read, so that a colleague's change is refused and not overwritten.
  const [data, setData] = useState<Design>();
  if (!data && latest && !loading) setData(latest);
  const title = `${name}的网站设置`;
  if (!data)
    return (
      <Dialog title={title} footer={null} onCancel={onClose}>
        {error ? <LoadFailed what="网站设置" cause={error.msg} onRetry={refetch} /> : <Waiting />}
      </Dialog>
    );
  return (
    <FormDialog<Pick<Design, 'colour' | 'navigation'>>
      title={title}
      initialValues={data}
      onClose={onClose}
      onSubmit={async ({ colour, navigation }, call) => {
        await call(websiteApi.design, {
          id,
          version: data.version,
          colour,
          navigation: navigation.map(({ key, shown }) => ({ key, shown })),
        });
        return '网站设置已保存';
      }}
    >
      <Form.Item
        name="colour"
        label="主题色"
        extra="太浅的颜色会自动加深，以便看清文字。标志在平台的详情里上传，页脚的联系方式和备案号在“编辑”里填写。"
      >
        <ColourInput />
      </Form.Item>
      <Form.Item
        name="navigation"
        label="导航"
        extra="不勾选的栏目不出现在导航和首页，其中的通知仍能打开；其余各项不勾选即不在本网站提供。"
      >
        <NavigationInput />
      </Form.Item>
    </FormDialog>
  );
}
