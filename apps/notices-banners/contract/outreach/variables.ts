import * as z from 'zod/mini';

const VARIABLE = /\$\{([\p{L}\p{N}_]{1,30})\}/gu;

export const MAX_VARIABLES = 20;
export const MAX_VARIABLE_LENGTH = 500;

/** What is known of every recipient who has a name, whatever list they came from. */
export const NAME_FACT = '名称';
export const PERSON_FACT = '联系人';

/** Where a variable's value comes from: a fact about each recipient and, failing that, a text. */
export const bindingSchema = z.strictObject({
  variable: z.string().check(z.maxLength(60)),
  fact: z.optional(z.string().check(z.maxLength(200))),
  text: z.optional(
    z.string().check(z.maxLength(MAX_VARIABLE_LENGTH, `变量的内容最多 ${MAX_VARIABLE_LENGTH} 个字`)),
  ),
});
export type Binding = z.output<typeof bindingSchema>;

/** The names of the `${variables}` in some texts, each once, in order. */
export function variablesOf(...texts: (string | null | undefined)[]): string[] {
  const found = texts.flatMap((text) => [...(text ?? '').matchAll(VARIABLE)]);
  return [...new Set(found.map(([, name = '']) => name))];
}

/** In one pass, so that a value which looks like a variable stays as it is. So does a variable without a value. */
export function fillVariables(text: string, values: ReadonlyMap<string, string>): string {
  return text.replace(VARIABLE, (whole, name: string) => values.get(name) ?? whole);
}

/** A variable that was begun and not finished would reach everybody as it stands. */
export function variableProblem(text: string): string | undefined {
  const broken = /[$＄][{｛].{0,12}/u.exec(text.replace(VARIABLE, ''));
  if (broken) return `“${broken[0]}”不是完整的变量，应写成 \${名称}，符号用半角，名称里不能有空格`;
  return variablesOf(text).length > MAX_VARIABLES ? `最多使用 ${MAX_VARIABLES} 个变量` : undefined;
}
