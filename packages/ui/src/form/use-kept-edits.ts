import { useDraft } from '@qmc/shared/host';
import { useEffect, useEffectEvent, useState } from 'react';
import { newDraftId } from './draft-id';

/** Keeps `edits` as a draft while there are any, for `DraftOffers` to offer back. The returned function drops it. */
export function useKeptEdits(form: string, title: string, edits: object | undefined): () => void {
  const [id] = useState(newDraftId);
  const draft = useDraft(form, id);
  const text = JSON.stringify(edits);
  const keep = useEffectEvent(() => (edits ? draft.keep(title, edits) : draft.drop()));
  useEffect(() => keep(), [text]);
  return draft.drop;
}
