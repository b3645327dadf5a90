import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import type { ErrorBody } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { useBusy } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import type { FormInstance } from 'antd';
import { useState } from 'react';
import { nameOf, titleOf } from '../../contract';
import { editsOf, theirChanges } from './edits';
import type { TheirChange } from './edits';
import type { RecordFormProps, Saved } from './form-types';

/** Why the form is still open after a save, where no single field is to blame. */
export type Obstacle =
  | { kind: 'changed'; message: string; changes: TheirChange[] }
  | { kind: 'deleted' | 'merged'; message: string; id: string; offer: string }
  | { kind: 'refused'; message: string };

const REFUSALS: Partial<Record<number, (message: string) => string>> = {
  [NO_ANSWER]: (message) => `${message}。您填写的内容还在，请检查网络后再次保存`,
  // This still stands on the form after a new sign-in.
  401: () => '刚才登录已失效，没有保存。您填写的内容还在，登录后请再次保存',
};

export interface RecordSave {
  /** The stored record that the form's edits are measured against. */
  base: Saved | undefined;
  busy: boolean;
  obstacle: Obstacle | undefined;
  save: () => void;
  /** Takes up an obstacle's offer. */
  goOnWith: (id: string) => void;
}

export function useRecordSave(
  form: FormInstance<FormValues>,
  { api, record, preset, draftId, onAdded, onUpdated, onClose }: RecordFormProps,
): RecordSave {
  const { type } = api;
  const call = useCall();
  const { success } = useFeedback();
  const [base, setBase] = useState(record);
  const [obstacle, setObstacle] = useState<Obstacle>();
  const [busy, alone] = useBusy();

  // A key of several fields is a place, such as a member's year, and a new entry there is not the deleted one.
  const fillsAnew = !base && type.unique?.some((key) => key.length > 1);

  /** Moves the user's edits onto a newer record. */
  function rebase(current: Saved, message: string, changed?: string[]): void {
    const changes = theirChanges(type, base ?? {}, current, form.getFieldsValue(), changed);
    for (const { name, theirs, contested } of changes) if (!contested) form.setFieldValue(name, theirs);
    setBase(current);
    setObstacle({ kind: 'changed', message, changes });
  }

  function explain({ code, msg: message, data }: ErrorBody): void {
    const shown = data?.fields?.filter(({ field }) => field in form.getFieldsValue()) ?? [];
    // Restoring some other record would not let this edit through.
    const restorable = data?.reason === 'in-recycle-bin' && api.restore && (!base || base.id === data.id);
    if (data?.reason === 'stale') rebase(data.current as Saved, message, data.changed);
    else if (data?.reason === 'merged' && data.id && api.detail)
      setObstacle({ kind: 'merged', message, id: data.id, offer: `改到合并后的${type.label}上` });
    else if (restorable && data.id)
      setObstacle({
        kind: 'deleted',
        message,
        id: data.id,
        offer: fillsAnew ? '恢复并改成现在填写的' : `恢复该${type.label}`,
      });
    else if (shown[0]) {
      form.setFields(shown.map((problem) => ({ name: problem.field, errors: [problem.message] })));
      form.scrollToField(shown[0].field, { focus: true });
    } else
      setObstacle({
        kind: 'refused',
        message: REFUSALS[code]?.(message) ?? message,
      });
  }

  const attempt = (work: () => Promise<void>): void =>
    alone(async () => {
      setObstacle(undefined);
      try {
        await work();
      } catch (error) {
        if (!isErrorBody(error)) throw error;
        explain(error);
      }
    });

  async function save(onto = base): Promise<void> {
    const sent = form.getFieldsValue();
    const edits = editsOf(type, onto ?? {}, sent);
    const operation = onto ? api.update : api.add;
    if (!operation) throw new Error(`A ${type.name} cannot be ${base ? 'edited' : 'added'}`);
    if (!base || Object.keys(edits).length > 0) {
      // The draft's id makes a retry safe, even one after a reload: a lost reply cannot lead to a twin.
      const input = onto
        ? { id: onto.id, version: onto.version, ...edits }
        : { ...preset, ...edits, requestKey: draftId };
      const saved = (await call(operation, input, { handles: [404, 409, 422, NO_ANSWER] })) as Saved;
      success(`已${base ? '保存' : '新增'}${type.label}“${titleOf(type, saved)}”`);
      (base ? onUpdated : onAdded)?.(saved);
      // The user went on typing while the call was on its way.
      if (api.update && JSON.stringify(form.getFieldsValue()) !== JSON.stringify(sent)) {
        setBase(saved);
        return;
      }
    }
    onClose();
  }

  async function goOnWith(id: string): Promise<void> {
    if (!api.detail) return;
    const isDeleted = obstacle?.kind === 'deleted';
    if (isDeleted && api.restore) await call(api.restore, { ids: [id] });
    const current = (await call(api.detail, { id })) as Saved;
    if (fillsAnew) {
      setBase(current);
      await save(current);
    } else
      rebase(
        current,
        `${isDeleted ? '已恢复' : '现在编辑的是'}${nameOf(type, current)}，您填写的内容还没有保存`,
      );
  }

  return {
    base,
    busy,
    obstacle,
    save: () => attempt(save),
    goOnWith: (id) => attempt(() => goOnWith(id)),
  };
}
