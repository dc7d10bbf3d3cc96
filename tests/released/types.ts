import { createRequire } from 'node:module';
import type TypeScript from 'typescript';
import { objectOf, type Schema, schemaBreaks } from './compare-schemas.js';

// The compiler is CommonJS, which a bundled ES module cannot hold.
const ts: typeof TypeScript = createRequire(import.meta.url)('typescript');
const { SymbolFlags, TypeFlags } = ts;

type Entry = { name: string; released: string; current: string };

/**
 * Compares the exports of modules by structure. The compiler's own assignability will not do: it lets an
 * optional field vanish, and refuses a new value in an enum, or any second copy of a class with private parts.
 */
export function typeBreaks(entries: Entry[], options: TypeScript.CompilerOptions): string[] {
  const program = ts.createProgram(
    entries.flatMap(({ released, current }) => [released, current]),
    options,
  );
  const describer = new Describer(program);
  return entries.flatMap(({ name, released, current }) => {
    const [old, now] = [describer.exportsOf(released), describer.exportsOf(current)];
    return [
      ...schemaBreaks(old.values, now.values, 'output'),
      ...schemaBreaks(old.types, now.types, 'either'),
    ].map((text) => name + text.replace(/^\./, ' '));
  });
}

export function compilerOptionsIn(file: string): TypeScript.CompilerOptions {
  const onUnRecoverableConfigFileDiagnostic = ({ messageText }) => {
    throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  };
  return ts.getParsedCommandLineOfConfigFile(file, {}, { ...ts.sys, onUnRecoverableConfigFileDiagnostic })
    .options;
}

/** Turns TypeScript's types into schemas. */
class Describer {
  private readonly checker: TypeScript.TypeChecker;
  private readonly described = new Map<TypeScript.Type, Schema>();

  constructor(private readonly program: TypeScript.Program) {
    this.checker = program.getTypeChecker();
  }

  exportsOf(file: string): { values: Schema; types: Schema } {
    const { checker } = this;
    const source = this.program.getSourceFile(file);
    if (!source) throw new Error(`${file} does not exist.`);
    const module = checker.getSymbolAtLocation(source);
    const targetOf = (symbol: TypeScript.Symbol) =>
      symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    // The module's own type leaves out whatever is exported as a type only.
    const values = checker.getPropertiesOfType(checker.getTypeOfSymbol(module)).map((symbol) => ({
      name: symbol.name,
      schema: this.describe(checker.getTypeOfSymbol(targetOf(symbol))),
    }));
    const types = checker
      .getExportsOfModule(module)
      .filter((symbol) => targetOf(symbol).flags & SymbolFlags.Type)
      .map((symbol) => ({
        name: symbol.name,
        schema: this.describe(checker.getDeclaredTypeOfSymbol(targetOf(symbol))),
      }));
    return { values: objectOf(values), types: objectOf(types) };
  }

  private describe(type: TypeScript.Type): Schema {
    if (!this.described.has(type)) {
      // Entered before it is filled, since a type may hold itself.
      const schema = {};
      this.described.set(type, schema);
      Object.assign(schema, this.schemaOf(type));
    }
    return this.described.get(type);
  }

  private schemaOf(type: TypeScript.Type): Schema {
    const { checker } = this;
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (type.isUnion()) return { anyOf: type.types.map((member) => this.describe(member)) };
    if (type.isStringLiteral() || type.isNumberLiteral())
      return { type: typeof type.value, const: type.value };
    if (type.isIntersection() && type.types.some(({ flags }) => flags & TypeFlags.String))
      return { type: 'string' };
    // Primitives, type parameters, and what is computed from type parameters.
    if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection)))
      return { type: checker.typeToString(type) };

    const typeArguments = () => checker.getTypeArguments(type as TypeScript.TypeReference);
    if (checker.isArrayType(type)) return { type: 'array', items: this.describe(typeArguments()[0]) };
    if (checker.isTupleType(type)) return { ...objectOf(this.elementsOf(type)), type: 'tuple' };
    if (type.symbol && !type.symbol.name.startsWith('__') && this.isForeign(type.symbol)) {
      const isGeneric = (type as TypeScript.ObjectType).objectFlags & ts.ObjectFlags.Reference;
      const { typeParameters = [] } = isGeneric ? (type as TypeScript.TypeReference).target : {};
      return {
        type: type.symbol.name,
        typeArguments: typeParameters.map((_, index) => this.describe(typeArguments()[index])),
      };
    }
    return this.objectSchemaOf(type);
  }

  private objectSchemaOf(type: TypeScript.Type): Schema {
    const { checker } = this;
    const fields = checker
      .getPropertiesOfType(type)
      .filter(isPublic)
      .map((field) => ({
        name: field.name,
        schema: this.describe(checker.getTypeOfSymbol(field)),
        required: !(field.flags & SymbolFlags.Optional),
      }));
    const [index] = checker.getIndexInfosOfType(type);
    const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    const members = {
      ...objectOf(fields),
      ...(index && { additionalProperties: this.describe(index.type) }),
    };
    if (signatures.length === 0) return members;
    return {
      anyOf: signatures.map((signature) => ({
        ...members,
        type: 'function',
        parameters: objectOf([...this.parametersOf(signature), ...this.constraintsOf(signature)]),
        returns: this.describe(signature.getReturnType()),
      })),
    };
  }

  private parametersOf(signature: TypeScript.Signature) {
    const parameters = signature.getParameters().flatMap((parameter) => {
      const declaration = parameter.valueDeclaration as TypeScript.ParameterDeclaration;
      const type = this.checker.getTypeOfSymbol(parameter);
      if (declaration.dotDotDotToken && this.checker.isTupleType(type)) return this.elementsOf(type);
      const required = !declaration.dotDotDotToken && !this.checker.isOptionalParameter(declaration);
      // A parameter with a default takes `undefined` too, but only its declaration file says so.
      const schema = required ? this.describe(type) : { anyOf: [this.describe(type), { type: 'undefined' }] };
      return { schema, required };
    });
    return parameters.map((parameter, index) => ({ ...parameter, name: `${index + 1}` }));
  }

  private constraintsOf({ typeParameters = [] }: TypeScript.Signature) {
    return typeParameters.map((parameter, index) => {
      const constraint = this.checker.getBaseConstraintOfType(parameter);
      return { name: `<${index + 1}>`, schema: constraint ? this.describe(constraint) : {} };
    });
  }

  private elementsOf(tuple: TypeScript.Type) {
    const reference = tuple as TypeScript.TupleTypeReference;
    return reference.target.elementFlags.map((flags, index) => ({
      name: `${index}`,
      schema: this.describe(this.checker.getTypeArguments(reference)[index]),
      required: Boolean(flags & ts.ElementFlags.Required),
    }));
  }

  /** The workspaces are links, which the compiler follows, so only libraries lie under node_modules. */
  private isForeign({ declarations = [] }: TypeScript.Symbol): boolean {
    return declarations.some((one) => one.getSourceFile().fileName.includes('/node_modules/'));
  }
}

function isPublic({ name, valueDeclaration }: TypeScript.Symbol): boolean {
  if (name === 'prototype' || name.startsWith('#')) return false;
  return !valueDeclaration || !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Private);
}
