import { useUnsavedEdits } from '@qmc/shared/host';
import { useKeptEdits, useWrite } from '@qmc/ui';
import { useState } from 'react';
import { grantPermissions } from '../../contract';
import type { RoleGrants } from '../../contract';

export const GRANTS_DRAFT = 'role-grants';

export interface KeptGrants {
  roleId: string;
  ticks: [code: string, held: boolean][];
}

export interface GrantEdits {
  /** Whether the role would hold it once saved. */
  holds: (code: string) => boolean;
  set: (codes: readonly string[], held: boolean) => void;
  count: number;
  busy: boolean;
  save: () => void;
  discard: () => void;
  resume: (kept: KeptGrants) => void;
}

const NONE = { roleId: '', ticks: new Map<string, boolean>() };

/** Keeps only the boxes that were touched, so a colleague's change to the others shows through. */
export function useGrantEdits(chosen: RoleGrants | undefined): GrantEdits {
  const { write, busy } = useWrite();
  const [edits, setEdits] = useState(NONE);
  const { id = '', name = '' } = chosen?.record ?? {};
  const stored = new Set(chosen?.permissions);
  const changed = [...(edits.roleId === id ? edits.ticks : [])].filter(
    ([code, held]) => held !== stored.has(code),
  );
  useUnsavedEdits(changed.length > 0);
  const kept: KeptGrants = { roleId: id, ticks: changed };
  useKeptEdits(GRANTS_DRAFT, `“${name}”的权限`, changed.length > 0 ? kept : undefined);
  // Saved edits are kept until the stored rights catch up, so that the boxes do not flicker.
  if (changed.length === 0 && edits !== NONE && edits.roleId === id) setEdits(NONE);

  const codes = (held: boolean): string[] => changed.filter((edit) => edit[1] === held).map(([code]) => code);
  const change = { grant: codes(true), revoke: codes(false) };
  return {
    holds: (code) => new Map(changed).get(code) ?? stored.has(code),
    set: (touched, held) =>
      setEdits((now) => ({
        roleId: id,
        ticks: new Map([
          ...(now.roleId === id ? now.ticks : []),
          ...touched.map((code) => [code, held] as const),
        ]),
      })),
    count: changed.length,
    busy,
    save: () => write(grantPermissions, { id, ...change }, { done: `已保存“${name}”的权限，立即生效` }),
    discard: () => setEdits(NONE),
    resume: ({ roleId, ticks }) => setEdits({ roleId, ticks: new Map(ticks) }),
  };
}
