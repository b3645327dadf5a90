import { useFeedback } from '@qmc/shared/host';
import { getHTMLFromFragment } from '@tiptap/core';
import type { Editor } from '@tiptap/core';
import { Slice } from '@tiptap/pm/model';
import { NodeSelection, Selection } from '@tiptap/pm/state';
import { EditorContent, useEditor, useEditorState } from '@tiptap/react';
import { theme } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { ARTICLE_CSS } from '../../contract';
import { cleanPaste } from './clean-paste';
import { PictureIntake } from './picture-intake';
import type { PictureStore } from './picture-intake';
import { SCHEMA } from './schema';
import { Toolbar } from './toolbar';

const EDITING_CSS = `
.notice-body.tiptap { box-sizing: border-box; min-height: 100%; padding: 12px max(12px, 50% - 380px); outline: none; }
.notice-body .tableWrapper { overflow-x: auto; }
.notice-body .selectedCell { background: #1677ff2e; }
.notice-body .ProseMirror-selectednode { outline: 2px solid #1677ff; }
.notice-body img[src^='blob:'] { opacity: 0.5; }
[data-empty='true'] > .notice-body > p:only-child::before {
  content: '在这里写正文，或从 Word、WPS 粘贴'; float: left; height: 0; opacity: 0.6; pointer-events: none;
}`;

export interface BodyEditorProps extends Omit<PictureStore, 'refuse'> {
  initial: string;
  onChange: (readBody: () => string) => void;
}

function picturesAmong(data: DataTransfer | null): File[] {
  return [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'));
}

/** A new picture is left selected, and the next key would replace it. */
function stepPastPicture(editor: Editor): void {
  const { selection } = editor.state;
  const next = selection instanceof NodeSelection && Selection.findFrom(selection.$to, 1, true);
  if (next) editor.chain().setTextSelection(next.from).scrollIntoView().run();
}

export function BodyEditor({ initial, onChange, upload, onPending }: BodyEditorProps): ReactNode {
  const { token } = theme.useToken();
  const { failure } = useFeedback();
  const [intake] = useState(() => new PictureIntake({ upload, onPending, refuse: failure }));
  useEffect(() => () => intake.stop(), [intake]);

  const insert = (into: Editor, files: File[], at = into.state.selection.to): boolean => {
    const nodes = files.map((file) => ({ type: 'image', attrs: { src: intake.hold(file) } }));
    if (nodes.length === 0) return false;
    into.chain().focus().insertContentAt(at, nodes).run();
    stepPastPicture(into);
    return true;
  };
  const editor: Editor = useEditor({
    extensions: SCHEMA,
    content: initial,
    // Staff write no Markdown: 2 * 3 * 4 is meant as it stands.
    enableInputRules: false,
    enablePasteRules: false,
    onMount: (mounted) => intake.start(mounted.editor),
    onUpdate: (updated) => {
      intake.settle(updated.editor);
      // The last save may come after the editor has gone, so it reads a snapshot.
      const { doc, schema } = updated.editor.state;
      onChange(() => getHTMLFromFragment(doc.content, schema));
    },
    editorProps: {
      attributes: { class: 'notice-body', role: 'textbox', 'aria-label': '正文', 'aria-multiline': 'true' },
      // Or the first paragraph would melt into the empty line, and lose its alignment and indent.
      transformPasted: (slice, { state }) =>
        state.selection.$from.parent.content.size === 0 &&
        slice.content.childCount > 1 &&
        slice.content.firstChild?.isTextblock
          ? new Slice(slice.content, 0, slice.openEnd)
          : slice,
      handleDOMEvents: {
        paste: (view, event) => {
          const data = event.clipboardData;
          const html = data?.getData('text/html') ?? '';
          if (html.includes('data-pm-slice')) return false;
          // Beside a text, Word offers a picture of that text.
          const hasText = html !== '' && data?.getData('text/plain').trim() !== '';
          if (!hasText && insert(editor, picturesAmong(data))) event.preventDefault();
          else if (html) {
            const cleaned = cleanPaste(html, data?.getData('text/rtf') ?? '', intake.hold);
            event.preventDefault();
            view.pasteHTML(cleaned.html);
            stepPastPicture(editor);
            if (cleaned.lostPictures > 0)
              failure(`有 ${cleaned.lostPictures} 张图片没能随文字粘贴，请单独复制它们，或用“插入图片”`);
          }
          return event.defaultPrevented;
        },
      },
      handleDrop: (view, event, _slice, isMove) => {
        if (isMove || !event.dataTransfer?.files.length) return false;
        const at = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
        if (!insert(editor, picturesAmong(event.dataTransfer), at))
          failure('正文里只能放图片，其他文件请作为附件上传');
        return true;
      },
    },
  });
  const isEmpty = useEditorState({ editor, selector: () => editor.isEmpty });

  return (
    <>
      <style>{ARTICLE_CSS + EDITING_CSS}</style>
      <div style={{ padding: '2px 4px', borderBlock: `1px solid ${token.colorSplit}` }}>
        <Toolbar editor={editor} onPicture={(file) => insert(editor, [file])} />
      </div>
      <EditorContent
        data-empty={isEmpty}
        editor={editor}
        style={{ flex: 1, minHeight: 0, overflowY: 'auto' }}
      />
    </>
  );
}
