import { useAction, useFeedback, useUnsavedEdits } from '@qmc/shared/host';

const QUESTION = { title: '放弃未保存的内容？', okText: '放弃', cancelText: '继续填写', danger: true };

/**
 * Protects a dialog's edits: its tab stays mounted, and the returned function asks before it runs `leave`.
 * A watched form reports a moment late, so a caller that can read the form itself passes `isEditedNow`.
 */
export function useDiscardQuestion(isEdited: boolean): (leave: () => void, isEditedNow?: boolean) => void {
  const { confirm } = useFeedback();
  useUnsavedEdits(isEdited);
  return useAction(async (leave: () => void, isEditedNow: boolean = isEdited) => {
    if (!isEditedNow || (await confirm(QUESTION))) leave();
  });
}
