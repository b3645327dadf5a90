import { isErrorBody } from '@qmc/contract';
import { useCall, useFeedback, useUnsavedEdits } from '@qmc/shared/host';
import { useBusy, useKeptEdits } from '@qmc/ui';
import { useState } from 'react';
import { updateSettings } from '../../contract/settings';
import type { SettingName, Settings } from '../../contract/settings';

/** A number's box may be empty for the moment. */
export type Typed = Settings[SettingName] | null;

export const SETTINGS_DRAFT = 'settings';

export type Edits = Partial<Record<SettingName, { typed: Typed; seen: Typed }>>;

export interface SettingsForm {
  valueOf: (name: SettingName) => Typed;
  problemOf: (name: SettingName) => string | undefined;
  set: (name: SettingName, typed: Typed) => void;
  changed: number;
  busy: boolean;
  save: () => void;
  discard: () => void;
  resume: (kept: Edits) => void;
}

/** Only edits are kept here. The other fields follow what is stored, and so show a colleague's changes. */
export function useSettingsForm(stored: Settings): SettingsForm {
  const call = useCall();
  const { success, failure } = useFeedback();
  const [edits, setEdits] = useState<Edits>({});
  const [problems, setProblems] = useState<Partial<Record<string, string>>>({});
  const [saved, setSaved] = useState<{ over: Settings; settings: Settings }>();
  const [busy, alone] = useBusy();
  // The answer to a save stands in until the page has read it back.
  const current = saved?.over === stored ? saved.settings : stored;
  const names = (Object.keys(edits) as SettingName[]).filter((name) => edits[name]?.typed !== current[name]);
  useUnsavedEdits(names.length > 0);
  useKeptEdits(SETTINGS_DRAFT, '系统设置', names.length > 0 ? edits : undefined);

  async function save(): Promise<void> {
    const part = (side: 'typed' | 'seen'): Partial<Settings> =>
      Object.fromEntries(names.map((name) => [name, edits[name]?.[side]]));
    try {
      const input = { changes: part('typed'), seen: part('seen') };
      setSaved({ over: stored, settings: await call(updateSettings, input, { handles: [409, 422] }) });
      // Whatever was typed meanwhile stays.
      setEdits((now) =>
        Object.fromEntries(Object.entries(now).filter(([name, edit]) => edit !== edits[name as SettingName])),
      );
      setProblems({});
      success('设置已保存，立即生效');
    } catch (error) {
      if (!isErrorBody(error) || ![409, 422].includes(error.code)) throw error;
      const theirs = error.data?.current as Settings | undefined;
      const advice = theirs ? '。再次保存会改成您填的值' : '';
      const fields = error.data?.fields ?? [];
      setProblems(Object.fromEntries(fields.map(({ field, message }) => [field, message + advice])));
      failure(fields.length > 0 ? '设置没有保存，请看标红的项' : error.msg);
      if (!theirs) return;
      setEdits((now) =>
        Object.fromEntries(
          Object.entries(now).map(([name, edit]) => [name, { ...edit, seen: theirs[name as SettingName] }]),
        ),
      );
    }
  }

  return {
    valueOf: (name) => (edits[name] ? edits[name].typed : current[name]),
    problemOf: (name) => problems[`changes.${name}`],
    set(name, typed) {
      setProblems((now) => ({ ...now, [`changes.${name}`]: undefined }));
      setEdits(({ [name]: earlier, ...others }) =>
        typed === current[name]
          ? others
          : { ...others, [name]: { typed, seen: earlier ? earlier.seen : current[name] } },
      );
    },
    changed: names.length,
    busy,
    save: () => alone(save),
    resume: (kept) => setEdits((now) => ({ ...kept, ...now })),
    discard() {
      setEdits({});
      setProblems({});
    },
  };
}
