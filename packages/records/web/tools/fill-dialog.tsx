import { isErrorBody } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import { FormDialog, LoadFailed, Muted, Nothing, Waiting } from '@qmc/ui';
import { Checkbox, Flex, Form, Radio } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { fieldOf } from '../../contract';
import type { OtherList, OtherListsApi } from '../../contract';
import { OptionSelect } from '../options/option-select';
import type { OptionsApi } from '../options/use-chosen-options';

export interface FillProps {
  api: OtherListsApi & OptionsApi & { add: Operation };
  /** A reference that every new record needs. */
  within?: string;
  /** In a tree with one root: the parent of a record whose own parent is not in this list. */
  rootId?: string;
  onClose: () => void;
}

type Row = OtherList['rows'][number];

function depthOf({ parentId }: Row, rows: readonly Row[]): number {
  const parent = rows.find(({ id }) => id === parentId);
  return parent ? depthOf(parent, rows) + 1 : 0;
}

/** Each goes through the list's own `add`, and so meets all its rules. Those before a refusal stay. */
async function addAll(
  call: Caller,
  props: FillProps,
  rows: readonly Row[],
  chosen: readonly Row[],
  values: object,
): Promise<string> {
  const { type, add } = props.api;
  const ownIds = new Map(rows.map(({ id, ownId }) => [id, ownId]));
  const nearestAbove = ({ parentId }: Row): string | undefined => {
    const parent = rows.find(({ id }) => id === parentId);
    return parent ? (ownIds.get(parent.id) ?? nearestAbove(parent)) : props.rootId;
  };
  for (const row of chosen) {
    const { id, name } = row;
    const place = 'parentId' in type.fields && { parentId: nearestAbove(row) };
    const record = await call(add, { ...values, ...place, [type.title]: name }).catch((error: unknown) => {
      throw isErrorBody(error) ? Object.assign(error, { msg: `“${name}”没有添加：${error.msg}` }) : error;
    });
    ownIds.set(id, (record as { id: string }).id);
  }
  return `已添加 ${chosen.length} 个${type.label}`;
}

export function FillDialog(props: FillProps): ReactNode {
  const { api, within, onClose } = props;
  const { type } = api;
  const [picked, setPicked] = useState<string>();
  const options = useQuery(api.selectOptions, { field: within ?? '' }, { skip: !within });
  const withinId = picked ?? options.data?.[0]?.value;
  const values = within && withinId ? { [within]: withinId } : {};
  const {
    data: lists,
    current,
    error,
    refetch,
  } = useQuery(api.selectOtherLists, { within: values }, { quiet: true });
  const [resource, setResource] = useState<string>();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const list = lists?.find((each) => each.resource === resource) ?? lists?.[0];
  const rows = list?.rows ?? [];
  const open = rows.filter(({ ownId }) => !ownId);
  const chosen = open.filter(({ id }) => ticked.includes(id));
  const tick = (isOn: boolean, ...ids: string[]): void =>
    setTicked([...ticked.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);

  return (
    <FormDialog
      title={`从其他名单填入${type.label}`}
      okText={chosen.length > 0 ? `添加 ${chosen.length} 个` : '添加'}
      disabled={chosen.length === 0 || !current || (within !== undefined && !withinId)}
      intro={
        <Muted>只复制名称{'parentId' in type.fields && '和上下级'}，已有的保持原样，以后两边各自维护。</Muted>
      }
      onSubmit={(_values, call) => addAll(call, props, rows, chosen, values)}
      onClose={onClose}
    >
      {within && (
        <Form.Item label={fieldOf(type, within).label} required>
          <OptionSelect<string | null>
            api={api}
            field={within}
            aria-label={fieldOf(type, within).label}
            forInput
            value={withinId}
            onChange={(id) => setPicked(id ?? undefined)}
          />
        </Form.Item>
      )}
      {error && <LoadFailed what="其他名单" cause={error.msg} onRetry={refetch} />}
      {!lists && !error && <Waiting />}
      {lists && !list && <Nothing text="您没有查看其他名单的权限，请联系管理员" />}
      {list && (
        <Flex vertical gap={8} align="start">
          <Radio.Group
            optionType="button"
            aria-label="来源"
            options={lists?.map(({ resource: value, label }) => ({ value, label }))}
            value={list.resource}
            onChange={({ target }) => setResource(String(target.value))}
          />
          <Muted>{list.purpose}</Muted>
          <Checkbox
            disabled={open.length === 0}
            checked={open.length > 0 && chosen.length === open.length}
            onChange={({ target }) => tick(target.checked, ...open.map(({ id }) => id))}
          >
            {rows.length > 0 ? '全选' : `还没有${list.label}`}
          </Checkbox>
          {rows.map((row) => (
            <Checkbox
              key={row.id}
              style={{ marginInlineStart: 24 * (depthOf(row, rows) + 1) }}
              disabled={row.ownId !== null}
              checked={chosen.includes(row)}
              onChange={({ target }) => tick(target.checked, row.id)}
            >
              {row.name}
              {row.ownId && '（已有）'}
            </Checkbox>
          ))}
        </Flex>
      )}
    </FormDialog>
  );
}
