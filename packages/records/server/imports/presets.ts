import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { presetFields } from '../../contract';
import type { RecordType } from '../../contract';
import { interpreterOf } from './interpreters';

/** Turns the records chosen for a whole file, each given by its id or its title, into ids. */
export async function readPresets(
  context: Context,
  type: RecordType,
  given: Readonly<Record<string, string>>,
): Promise<Record<string, string>> {
  const fields = new Map(presetFields(type));
  const ids: Record<string, string> = {};
  for (const [name, text] of Object.entries(given)) {
    const field = fields.get(name);
    if (!field) {
      const allowed = [...fields.keys()].join(', ') || 'none';
      throw new Refusal(422, `不能为整个文件指定 ${name}`, {
        en: `${name} cannot be set for a whole file; the fields of ${type.name} that can: ${allowed}`,
      });
    }
    const { value, problem } = (await interpreterOf(context, field, [text]))(text);
    if (!value) throw new Refusal(422, String(problem), { en: `No single ${field.to} is called ${text}` });
    ids[name] = value;
  }
  return ids;
}
