// The browser and the server judge a PDF by the same two ends, each read as Latin-1.

export const PDF_HEAD_BYTES = 1024;
export const PDF_TAIL_BYTES = 65_536;

export function pdfHeadProblem(fileName: string, head: string): string | undefined {
  if (head === '') return `“${fileName}”是空文件`;
  return head.slice(0, PDF_HEAD_BYTES).includes('%PDF-')
    ? undefined
    : `“${fileName}”不是 PDF 文件，请导出为 PDF 后再上传`;
}

export function pdfTailProblem(tail: string): string | undefined {
  return tail.includes('%%EOF') ? undefined : '这个 PDF 不完整，可能没有下载或复制完，请重新获取后再上传';
}
