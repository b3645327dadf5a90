export interface Document {
  components?: Record<string, Record<string, unknown>>;
}

/** A shorter part is easier to read in place. */
const SHORTEST_SHARED = 120;

/** They say nothing in a component's name. */
const UNNAMED_STEP = /^(paths|post|content|schema|properties|items|anyOf|responses|exports|\d|[a-z]+\/.+)$/;
const STEP_NAMES: Record<string, string> = { requestBody: 'input', 200: 'reply', default: 'refusal' };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mapChildren(value: unknown, change: (child: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((child, index) => change(child, String(index)));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child, key)]));
}

function sectionOf(value: unknown, path: readonly string[]): string | undefined {
  if (!isObject(value)) return undefined;
  if (path[0] === 'paths' && path.length === 4 && path[3] === 'requestBody') return 'requestBodies';
  if (path[0] === 'paths' && path.length === 5 && path[3] === 'responses') return 'responses';
  return typeof value.type === 'string' || Array.isArray(value.anyOf) ? 'schemas' : undefined;
}

function nameOf(path: readonly string[]): string {
  const steps = path.filter((step, index) => path[index - 1] === 'properties' || !UNNAMED_STEP.test(step));
  const words = steps.map((step) => STEP_NAMES[step] ?? step.replace(/^\/api\/(\w+Manage\/)?/, ''));
  return (words.join('.').match(/[\w-]+/g) ?? []).join('.');
}

/** Writes each repeated part once, named after its first use so that the name outlasts a change of content. */
export function withSharedParts({ components = {}, ...body }: Document): Document {
  const uses = new Map<string, number>();
  const count = (value: unknown, path: readonly string[]): unknown => {
    if (sectionOf(value, path)) {
      const text = JSON.stringify(value);
      uses.set(text, (uses.get(text) ?? 0) + 1);
      if (uses.get(text) !== 1) return value;
    }
    return mapChildren(value, (child, key) => count(child, [...path, key]));
  };
  count(body, []);

  const shared = structuredClone(components);
  const references = new Map<string, string>();
  const share = (value: unknown, path: readonly string[]): unknown => {
    const inner = (): unknown => mapChildren(value, (child, key) => share(child, [...path, key]));
    const section = sectionOf(value, path);
    const text = section ? JSON.stringify(value) : '';
    if (!section || text.length < SHORTEST_SHARED || uses.get(text) === 1) return inner();
    if (!references.has(text)) {
      const content = inner();
      const named = (shared[section] ??= {});
      let name = nameOf(path);
      while (name in named) name += '_';
      named[name] = content;
      references.set(text, `#/components/${section}/${name}`);
    }
    return { $ref: references.get(text) };
  };
  return { ...(share(body, []) as object), components: shared };
}

/** Puts every component where it is used. Only a recursive type keeps a reference, inside itself. */
export function withPartsInPlace<Whole extends Document>({
  components,
  ...body
}: Whole): Omit<Whole, 'components'> {
  const place = (value: unknown, within: readonly string[]): unknown => {
    if (!isObject(value) || typeof value.$ref !== 'string')
      return mapChildren(value, (child) => place(child, within));
    if (within.includes(value.$ref)) return { $ref: '#' };
    const [, , section = '', name = ''] = value.$ref.split('/');
    const part = components?.[section]?.[name];
    if (!part) throw new Error(`The reference ${value.$ref} leads nowhere`);
    return place(part, [...within, value.$ref]);
  };
  return place(body, []) as Omit<Whole, 'components'>;
}
