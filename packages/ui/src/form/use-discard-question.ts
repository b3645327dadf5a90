import { useAction, useFeedback, useUnsavedEdits } from '@qmc/shared/host';

const QUESTION = { title: '放弃未保存的内容？', okText: '放弃', cancelText: '继续填写', danger: true };
const WHILE_SAVING = {
  title: '正在保存，仍要关闭吗？',
  content: '关闭不会撤回这次保存。',
  okText: '关闭',
  cancelText: '继续等待',
};

/**
 * Protects a dialog's edits: its tab stays mounted, and the returned function asks before it runs `leave`.
 * A watched form reports a moment late, so a caller that can read the form itself passes `isEditedNow`.
 */
export function useDiscardQuestion(
  isEdited: boolean,
  isSaving = false,
): (leave: () => void, isEditedNow?: boolean) => void {
  const { confirm } = useFeedback();
  useUnsavedEdits(isEdited);
  return useAction(async (leave: () => void, isEditedNow: boolean = isEdited) => {
    const question = isSaving ? WHILE_SAVING : isEditedNow && QUESTION;
    if (!question || (await confirm(question))) leave();
  });
}
