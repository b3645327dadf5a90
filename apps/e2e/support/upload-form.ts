/** The fields come first, as the server reads them before the file. */
export function formOf(name: string, content: string | Buffer, fields = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, String(value));
  form.append('file', new Blob([content]), name);
  return form;
}
