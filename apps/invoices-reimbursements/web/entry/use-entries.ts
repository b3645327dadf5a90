import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import type { ErrorBody, OutputOf } from '@qmc/contract';
import { useCall, useDraft, useQuery, useUnsavedEdits } from '@qmc/shared/host';
import type { Draft, Query } from '@qmc/shared/host';
import { newDraftId } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { entryApi, invoiceApi } from '../../contract';
import type { Entry } from '../../contract';
import { isTyped, typedEntry, typedId } from './entry-values';

export const ENTRY_DRAFT = 'invoice-entry';

// Beside a typed entry's edits: the department that was usual when it was begun.
const USUAL = 'usualDepartmentId';

/** What has been typed over each entry, by its id. The files themselves wait on the server. */
type Edits = Record<string, FormValues>;

export interface Entries {
  query: Query<OutputOf<typeof entryApi.selectEntries>>;
  all: Entry[];
  valuesOf: (entry: Entry) => FormValues;
  /** Only what the user has put in. */
  typedIn: (entry: Entry) => FormValues;
  refusals: Partial<Record<string, ErrorBody>>;
  edit: (id: string, values: FormValues) => void;
  /** Returns the new entry's id. */
  addTyped: () => string;
  /** Says whether the invoice was saved. */
  submit: (entry: Entry) => Promise<boolean>;
  discard: (entry: Entry) => Promise<void>;
  addToInvoice: (entry: Entry, invoiceId: string) => Promise<void>;
  resume: (draft: Draft<Edits>) => void;
}

function without<Value>(all: Record<string, Value>, id: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).filter(([key]) => key !== id));
}

export function useEntries(): Entries {
  const call = useCall();
  const query = useQuery(entryApi.selectEntries, {}, { quiet: true });
  const [edits, setEdits] = useState<Edits>({});
  const [refusals, setRefusals] = useState<Record<string, ErrorBody>>({});
  // Gone from the list at once, though the server's answer still holds them for a moment.
  const [used, setUsed] = useState<readonly string[]>([]);
  const [draftId, setDraftId] = useState(newDraftId);
  const draft = useDraft(ENTRY_DRAFT, draftId);

  const waiting =
    query.data?.entries.filter(({ originals }) => originals.some(({ id }) => !used.includes(id))) ?? [];
  const all = [...waiting, ...Object.keys(edits).filter(isTyped).map(typedEntry)];
  const edited = all.filter(({ id }) => Object.values(without(edits[id] ?? {}, USUAL)).some(Boolean)).length;
  useUnsavedEdits(edited > 0);
  const keep = useEffectEvent(() =>
    edited > 0 ? draft.keep(`${edited} 张发票的录入内容`, edits) : draft.drop(),
  );
  useEffect(() => keep(), [edits, edited]);

  const idsOf = ({ originals }: Entry): string[] => originals.map(({ id }) => id);
  const valuesOf = (entry: Entry): FormValues => ({
    departmentId: edits[entry.id]?.[USUAL],
    ...entry.values,
    ...without(edits[entry.id] ?? {}, USUAL),
  });
  const finish = (entry: Entry): void => {
    setEdits((now) => without(now, entry.id));
    setRefusals((now) => without(now, entry.id));
    setUsed((now) => [...now, ...idsOf(entry)]);
  };

  return {
    query,
    all,
    valuesOf,
    typedIn: ({ id }) => edits[id] ?? {},
    refusals,
    edit(id, values) {
      setEdits((now) => ({ ...now, [id]: { ...now[id], ...values } }));
      setRefusals((now) => without(now, id));
    },
    addTyped() {
      const id = typedId(newDraftId());
      setEdits((now) => ({ ...now, [id]: { [USUAL]: query.data?.departmentId } }));
      return id;
    },
    async submit(entry) {
      const originalIds = entry.originals.length > 0 ? idsOf(entry) : undefined;
      try {
        await call(invoiceApi.add, { ...valuesOf(entry), originalIds }, { handles: [409, 422, NO_ANSWER] });
      } catch (error) {
        if (!isErrorBody(error)) throw error;
        setRefusals((now) => ({ ...now, [entry.id]: error }));
        return false;
      }
      finish(entry);
      return true;
    },
    async discard(entry) {
      if (entry.originals.length > 0) await call(entryApi.discard, { originalIds: idsOf(entry) });
      finish(entry);
    },
    async addToInvoice(entry, id) {
      await call(entryApi.addOriginals, { id, originalIds: idsOf(entry) });
      finish(entry);
    },
    resume({ id, value }) {
      draft.drop();
      setDraftId(id);
      setEdits((now) => ({ ...value, ...now }));
    },
  };
}
