import type { Caller } from '@qmc/shared/host';
import { CheckedItem, FormDialog, useKeptEdits } from '@qmc/ui';
import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { addMenuEntry, MENU_FIELDS, MENU_KINDS, selectMenu, updateMenuEntry } from '../../contract';
import type { MenuData, MenuEntry, MenuKind, MenuValues } from '../../contract';
import { MenuFields } from './menu-fields';
import { holdsEntries } from './placement';

/** A stored entry, or the kind and place of a new one. */
export type MenuSubject = Partial<MenuEntry> &
  Pick<MenuEntry, 'kind' | 'parentId'> & {
    /** What had been typed over it, before a reload. */
    typed?: Typed;
  };

type Typed = MenuValues & { kind?: MenuKind };

interface Props {
  subject: MenuSubject;
  data: MenuData;
  offered: readonly string[];
  onAdded: (id: string) => void;
  onClose: () => void;
}

const KINDS = (['group', 'page', 'link'] as const).map((value) => ({ value, label: MENU_KINDS[value] }));

export function MenuForm({
  subject: { typed: resumed, ...subject },
  data,
  offered,
  onAdded,
  onClose,
}: Props): ReactNode {
  const [form] = Form.useForm<Typed>();
  const initial: Typed = { noCache: true, alwaysShow: !subject.id, ...subject };
  const editsOf = (typed: Typed): Typed =>
    Object.fromEntries(
      Object.entries(typed).flatMap(([name, value]) =>
        (value || null) === (initial[name as keyof Typed] || null) ? [] : [[name, value ?? null]],
      ),
    );
  const edits = editsOf(Form.useWatch<Typed | undefined>([], form) ?? resumed ?? {});
  const unsaved = Object.keys(edits).length > 0;
  const kind = Form.useWatch('kind', form) ?? subject.kind;

  const title = `${subject.id ? '编辑' : '新增'}${MENU_KINDS[kind]}`;
  const dropDraft = useKeptEdits(
    selectMenu.resource,
    title,
    unsaved ? { ...subject, typed: edits } : undefined,
  );
  const close = (): void => {
    dropDraft();
    onClose();
  };

  async function save(typed: Typed, call: Caller): Promise<string> {
    // After a refusal for being stale, the list has the newer version, and only the edits go over it.
    const stored = data.entries.find(({ id }) => id === subject.id) ?? subject;
    const saved = await (stored.id && stored.version
      ? call(updateMenuEntry, { ...editsOf(typed), id: stored.id, version: stored.version })
      : call(addMenuEntry, { ...typed, kind, name: typed.name ?? '' }));
    const isEmpty = !subject.id && holdsEntries(saved);
    if (!subject.id) onAdded(saved.id);
    return `已保存“${saved.name}”${isEmpty ? '，给它添加页面后才会显示' : ''}`;
  }

  return (
    <FormDialog<Typed>
      title={title}
      width={kind === 'top' ? 440 : 720}
      form={form}
      initialValues={{ ...initial, ...resumed }}
      onSubmit={save}
      edited={unsaved}
      onClose={close}
    >
      {!subject.id && kind !== 'top' && (
        <Form.Item name="kind" style={{ marginBottom: 12 }}>
          <Radio.Group optionType="button" options={KINDS} />
        </Form.Item>
      )}
      <MenuFields kind={kind} id={subject.id} data={data} offered={offered}>
        <CheckedItem
          name="name"

          field={MENU_FIELDS.name}
        >
          <Input autoFocus />
        </CheckedItem>
      </MenuFields>
    </FormDialog>
  );
}
