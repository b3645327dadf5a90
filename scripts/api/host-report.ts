import ts from 'typescript';
import type { Schema } from './schema';

export interface HostReport {
  version: string;
  /** Each module that the shell provides, with the major version of its library. */
  lent: string[];
  /** By name only: their shapes count where an export takes or gives them. */
  types: string[];
  exports: Record<string, Schema>;
}

function objectOf(members: { name: string; optional: boolean; shape: Schema }[]): Schema {
  return {
    type: 'object',
    properties: Object.fromEntries(members.map(({ name, shape }) => [name, shape])),
    required: members.filter(({ optional }) => !optional).map(({ name }) => name),
  };
}

/** In one order, since the compiler's depends on what it happened to read first. */
function unionOf(shapes: Schema[]): Schema {
  const texts = [...new Set(shapes.map((shape) => JSON.stringify(shape)))].sort();
  const members = texts.map((text) => JSON.parse(text) as Schema);
  const [first = { not: {} }] = members;
  if (members.length < 2) return first;
  const isEnum = members.every((each) => 'const' in each && each.type === first.type);
  if (!isEnum) return { anyOf: members };
  return first.type === 'boolean'
    ? { type: 'boolean' }
    : { type: first.type, enum: members.map((each) => each.const) };
}

/** Spells out the project's own types, contracts included: a remote keeps its old copy of those. */
function shapeOf(checker: ts.TypeChecker, type: ts.Type, within: readonly ts.Type[] = []): Schema {
  if (within.includes(type)) return { type: checker.typeToString(type) };
  const inner = (part: ts.Type): Schema => shapeOf(checker, part, [...within, type]);
  const member = (
    name: string,
    symbol: ts.Symbol,
    optional: boolean,
  ): Parameters<typeof objectOf>[0][number] => {
    const own = checker.getTypeOfSymbol(symbol);
    const parts =
      optional && own.isUnion() ? own.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)) : [own];
    return { name, optional, shape: unionOf(parts.map(inner)) };
  };

  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Void)) return {};
  if (type.flags & ts.TypeFlags.BooleanLiteral)
    return { type: 'boolean', const: checker.typeToString(type) === 'true' };
  if (type.isStringLiteral() || type.isNumberLiteral()) return { type: typeof type.value, const: type.value };
  if (type.isUnion()) return unionOf(type.types.map(inner));
  if (type.flags & ts.TypeFlags.TypeParameter) {
    const constraint = checker.getBaseConstraintOfType(type);
    return constraint ? inner(constraint) : { type: checker.typeToString(type) };
  }
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isTupleType(type))
    return { type: checker.typeToString(type) };

  const symbol = type.getSymbol();
  const isForeign = symbol?.declarations?.some((each) =>
    each.getSourceFile().fileName.includes('/node_modules/'),
  );
  // Mapped types such as Record are declared in a library, but their members are ours.
  if (symbol && isForeign && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class)) {
    const wrapper = checker.isArrayType(type) ? 'array' : symbol.name === 'Promise' ? 'promise' : undefined;
    const [item] = wrapper ? checker.getTypeArguments(type as ts.TypeReference) : [];
    return item ? { type: wrapper, items: inner(item) } : { type: symbol.name };
  }
  const signatures = type.getCallSignatures().map((signature) => ({
    type: 'function',
    parameters: objectOf(
      signature.parameters.map((each, index) => {
        const declaration = each.valueDeclaration as ts.ParameterDeclaration | undefined;
        return member(
          String(index),
          each,
          declaration !== undefined && checker.isOptionalParameter(declaration),
        );
      }),
    ),
    returns: inner(signature.getReturnType()),
  }));
  // Overloads are all promised at once, which a union would not say.
  if (signatures.length > 1)
    return objectOf(signatures.map((shape, index) => ({ name: `overload${index}`, optional: false, shape })));
  const index = type.getStringIndexType();
  return (
    signatures[0] ?? {
      ...objectOf(
        type
          .getProperties()
          .map((each) => member(each.name, each, (each.flags & ts.SymbolFlags.Optional) !== 0)),
      ),
      ...(index && { additionalProperties: inner(index) }),
    }
  );
}

/** What a module exports, as the compiler sees it. */
export function exportsOf(file: string): Pick<HostReport, 'types' | 'exports'> {
  const program = ts.createProgram([file], {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module`);

  const report: Pick<HostReport, 'types' | 'exports'> = { types: [], exports: {} };
  for (const exported of checker.getExportsOfModule(module).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (symbol.flags & ts.SymbolFlags.Value) {
      const type = checker.getTypeOfSymbol(symbol);
      const description = checker.typeToString(
        type,
        undefined,
        ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
      );
      report.exports[exported.name] = { description, ...shapeOf(checker, type) };
    } else report.types.push(exported.name);
  }
  return report;
}
