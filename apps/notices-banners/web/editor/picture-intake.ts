import { isErrorBody } from '@qmc/contract';
import { MAX_ATTACHMENT_BYTES } from '@qmc/records/contract';
import type { Editor } from '@tiptap/core';

export interface PictureStore {
  /** Returns the stored picture's `src`. It tells the user of a failure itself. */
  upload: (picture: File) => Promise<string>;
  refuse: (message: string) => void;
  onPending: (count: number) => void;
}

const RETRY_MS = 10_000;

function isRefusal(error: unknown): boolean {
  return isErrorBody(error) && [403, 404, 409, 413, 422].includes(error.code);
}

function eachPicture(editor: Editor, visit: (src: string, position: number) => void): void {
  editor.state.doc.descendants((node, position) => {
    if (node.type.name === 'image') visit(String(node.attrs.src), position);
  });
}

/**
 * A picture shows at once and is uploaded behind the user's back, however it came: chosen, pasted, dropped, brought
 * back by undo, or copied from another notice.
 */
export class PictureIntake {
  private readonly held = new Map<string, Blob>();
  /** What takes the place of each `src` that was met: itself, another, nothing, or as yet unknown. */
  private readonly fates = new Map<string, string | null | undefined>();

  constructor(private readonly store: PictureStore) {}

  /** Returns a `src` that shows the picture until it is stored. */
  readonly hold = (picture: Blob): string => {
    const src = URL.createObjectURL(picture);
    this.held.set(src, picture);
    return src;
  };

  /** The pictures that the body came with are the notice's own. */
  start(editor: Editor): void {
    eachPicture(editor, (src) => this.fates.set(src, src));
  }

  stop(): void {
    for (const src of this.held.keys()) URL.revokeObjectURL(src);
  }

  /** After each change of the body. */
  settle(editor: Editor): void {
    if (editor.isDestroyed) return;
    const { tr } = editor.state;
    eachPicture(editor, (src, position) => {
      if (!this.fates.has(src)) void this.take(editor, src);
      const fate = this.fates.get(src);
      const at = tr.mapping.map(position);
      if (fate === null) tr.delete(at, at + 1);
      else if (fate !== undefined && fate !== src) tr.setNodeAttribute(at, 'src', fate);
    });
    if (tr.docChanged) editor.view.dispatch(tr.setMeta('addToHistory', false));
  }

  private record(src: string, fate: string | null | undefined): void {
    this.fates.set(src, fate);
    if (fate) this.fates.set(fate, fate);
    this.count();
  }

  private count(): void {
    this.store.onPending([...this.fates.values()].filter((each) => each === undefined).length);
  }

  private async take(editor: Editor, src: string): Promise<void> {
    this.record(src, undefined);
    const picture = this.held.get(src) ?? (await fetchOwn(src));
    let fate: string | null | undefined = null;
    if (!picture) this.store.refuse('有一张图片已不存在，请重新插入');
    else if (picture.size > MAX_ATTACHMENT_BYTES)
      this.store.refuse(`图片超过 ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB 的上限`);
    else {
      const file =
        picture instanceof File ? picture : new File([picture], `图片.${picture.type.replace('image/', '')}`);
      fate = await this.store.upload(file).catch((error: unknown) => (isRefusal(error) ? null : undefined));
    }
    if (fate === undefined) {
      // The picture may exist nowhere else, so it stays, and is met afresh if the body still has it.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      this.fates.delete(src);
      this.count();
      this.settle(editor);
      return;
    }
    this.record(src, fate);
    this.settle(editor);
  }
}

/** Another notice's picture. Its reader may copy it, so that it outlives that notice. */
async function fetchOwn(src: string): Promise<Blob | undefined> {
  if (src.startsWith('blob:')) return undefined;
  const reply = await fetch(src).catch(() => undefined);
  return reply?.ok ? reply.blob() : undefined;
}
