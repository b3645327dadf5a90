import { grid, Muted } from '@qmc/ui';
import { Checkbox, Flex, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { MENU_FIELDS, MENU_FLAGS } from '../../contract';
import type { MenuData, MenuFlag, MenuKind, MenuValues } from '../../contract';
import { IconPicker } from './icon-picker';
import { holdsEntries, isWithin } from './placement';

interface Props {
  kind: MenuKind;
  /** Of a stored entry. */
  id: string | undefined;
  data: MenuData;
  offered: readonly string[];
  /** The name, which every kind has. */
  children: ReactNode;
}

const FLAGS: Record<MenuKind, MenuFlag[]> = {
  top: [],
  group: ['hidden', 'alwaysShow'],
  page: ['hidden', 'noCache', 'affix'],
  link: ['hidden'],
};
const URL_HINTS = {
  group: '如 /report',
  page: '如 /report/list；不以 / 开头则接在分组的地址后',
  link: '如 https://www.example.com',
};
const BY_LABEL = { optionFilterProp: 'label' };
const GRID = grid(260, '0 16px', 'auto-fit');

export function MenuFields({
  kind,
  id,
  data: { entries, groups, screens },
  offered,
  children,
}: Props): ReactNode {
  const form = Form.useFormInstance<MenuValues>();
  if (kind === 'top') return children;

  const trailOf = (entryId: string | null): string[] => {
    const entry = entries.find((each) => each.id === entryId);
    return entry ? [...trailOf(entry.parentId), entry.name] : [];
  };
  const parents = entries
    .filter((entry) => holdsEntries(entry) && !(id && isWithin(entries, entry.id, id)))
    .map((entry) => ({ value: entry.id, label: trailOf(entry.id).join(' / ') }));
  const suggestionFor = (component: string): MenuData['screens'][number] | undefined =>
    screens.find((each) => each.component === component);
  const suggest = (component: string): void => {
    const { name, permission } = suggestionFor(component) ?? {};
    if (permission) form.setFieldValue('permission', permission);
    if (name && !form.getFieldValue('name')) form.setFieldValue('name', name);
  };

  return (
    <>
      <div style={GRID}>
        {children}
        <Form.Item name="parentId" label="上级" required>
          <Select showSearch={BY_LABEL} options={parents} />
        </Form.Item>
        <Form.Item
          name="url"
          label={MENU_FIELDS.url.label}
          rules={[{ required: true, message: '请填写地址' }]}
        >
          <Input placeholder={URL_HINTS[kind]} />
        </Form.Item>
        {kind === 'page' && (
          <Form.Item
            name="component"
            label={MENU_FIELDS.component.label}
            rules={[{ required: true, message: '请选择界面' }]}
          >
            <Select
              placeholder="已上线的模块所提供的界面"
              showSearch={{ optionFilterProp: ['label', 'value'] }}
              popupMatchSelectWidth={false}
              options={offered.map((value) => ({ value, label: suggestionFor(value)?.name ?? value }))}
              optionRender={({ label, value }) => (
                <>
                  {label} <Muted>{label !== value && value}</Muted>
                </>
              )}
              onChange={suggest}
            />
          </Form.Item>
        )}
        <Form.Item name="permission" label={MENU_FIELDS.permission.label}>
          <Select
            allowClear
            placeholder="不限，所有人可见"
            showSearch={BY_LABEL}
            options={groups.flatMap(({ permissions }) =>
              permissions.map(({ code, label }) => ({ value: code, label })),
            )}
          />
        </Form.Item>
        {kind === 'page' && (
          <Form.Item name="activeMenu" label={MENU_FIELDS.activeMenu.label}>
            <Select
              allowClear
              placeholder="它自己；隐藏的页面可以指向别的页面"
              showSearch={BY_LABEL}
              options={entries
                .filter((each) => each.kind === 'page' && !each.hidden)
                .map(({ path, name }) => ({ value: path, label: name }))}
            />
          </Form.Item>
        )}
      </div>
      <Form.Item name="icon" label={MENU_FIELDS.icon.label} style={{ marginBottom: 12 }}>
        <IconPicker />
      </Form.Item>
      <Flex gap="0 16px" wrap>
        {FLAGS[kind].map((flag) => (
          <Form.Item key={flag} name={flag} valuePropName="checked" style={{ marginBottom: 0 }}>
            <Checkbox>{MENU_FLAGS[flag]}</Checkbox>
          </Form.Item>
        ))}
      </Flex>
    </>
  );
}
