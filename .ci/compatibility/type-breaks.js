// Compares two versions of a module's types, and lists what would break a program written against the older.
//
// Plain assignability will not do, because a release may add keys, optional arguments and members of a union. So the
// two types are walked together, knowing which way the value flows:
// 1. Every member of an old union, every key and every argument must still be there.
// 2. What the program gives must not need a new key or argument.
// 3. What it receives must not be of a new kind, such as null.

import ts from 'typescript';

const GIVEN = 'given';
const RECEIVED = 'received';
/** For a type that is exported by name: which way it flows is seen where a function uses it. */
const NAMED = 'named';

const { TypeFlags, SymbolFlags } = ts;
const KINDS = ['StringLike', 'NumberLike', 'BigIntLike', 'BooleanLike', 'Null', 'VoidLike'];

const kindOf = (type) => KINDS.find((kind) => type.flags & TypeFlags[kind]) ?? 'Object';
const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const isOptional = (property) => Boolean(property.flags & SymbolFlags.Optional);
const isPrivate = (declaration) =>
  declaration !== undefined &&
  (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private || declaration.name?.text?.startsWith('#'));
const shortest = (lists) => lists.reduce((best, list) => (list.length < best.length ? list : best));

function compile(...files) {
  const checks = { strict: true, noUncheckedIndexedAccess: true };
  const settings = { ...checks, allowJs: true, module: 'nodenext', lib: ['es2023', 'dom'], types: [] };
  return ts.createProgram(files, ts.convertCompilerOptionsFromJson(settings, '.').options);
}

/** A module's symbols, by name. */
function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const resolved = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  return new Map(symbols.map((symbol) => [symbol.name, resolved(symbol)]));
}

class Comparison {
  #program;
  #checker;
  /** The pairs that are being compared, so that a type that holds itself ends the walk. */
  #open = [];

  constructor(program) {
    this.#program = program;
    this.#checker = program.getTypeChecker();
  }

  ofModules(oldFile, newFile) {
    const current = exportsOf(this.#program, newFile);
    return [...exportsOf(this.#program, oldFile)].flatMap(([name, old]) => {
      const now = current.get(name);
      if (!now) return [`${name} is gone`];
      const checker = this.#checker;
      return old.flags & SymbolFlags.Value
        ? this.#ofTypes(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), RECEIVED, name)
        : this.#ofTypes(checker.getDeclaredTypeOfSymbol(old), checker.getDeclaredTypeOfSymbol(now), NAMED, name);
    });
  }

  #ofTypes(old, now, flow, path) {
    if (old === now || now.flags & TypeFlags.Any) return [];
    if (old.flags & TypeFlags.Any) return [`${path} has no type in the release, and so cannot be checked`];
    if (this.#open.some((pair) => pair.old === old && pair.now === now)) return [];
    this.#open.push({ old, now });
    const breaks = membersOf(old).flatMap((member) => {
      // A member is kept if any new one matches it. If none does, the nearest explains why.
      const alike = membersOf(now).filter((candidate) => kindOf(candidate) === kindOf(member));
      const candidates = alike.length > 0 ? alike : [now];
      return shortest(candidates.map((candidate) => this.#ofMembers(member, candidate, flow, path)));
    });
    this.#open.pop();
    const oldKinds = membersOf(old).map(kindOf);
    const surprise = flow === RECEIVED && membersOf(now).find((member) => !oldKinds.includes(kindOf(member)));
    return surprise ? [...breaks, `${path} may be ${this.#checker.typeToString(surprise)}`] : breaks;
  }

  #ofMembers(old, now, flow, path) {
    const checker = this.#checker;
    if (this.#isOurs(old) && this.#isOurs(now)) return this.#ofObjects(old, now, flow, path);
    if (old.target && old.target === now.target) {
      // The same container, such as an array: what matters is what it holds.
      const items = checker.getTypeArguments(now);
      return checker.getTypeArguments(old).flatMap((item, at) => this.#ofTypes(item, items[at], flow, `${path}[]`));
    }
    return checker.isTypeAssignableTo(old, now) ? [] : [`${path} has lost ${checker.typeToString(old)}`];
  }

  /** Whether it is an object, a function or a class of the package, and not of the language. */
  #isOurs(type) {
    if (type.isIntersection()) return type.types.every((part) => this.#isOurs(part));
    if (!(type.flags & TypeFlags.Object) || this.#checker.isTupleType(type)) return false;
    const file = type.symbol?.declarations?.[0]?.getSourceFile();
    return type.objectFlags & ts.ObjectFlags.Mapped || !file || !this.#program.isSourceFileDefaultLibrary(file);
  }

  #ofObjects(old, now, oldFlow, path) {
    const checker = this.#checker;
    // Only the package makes the objects of its classes, even those that a program passes back.
    const flow = old.isClass() ? RECEIVED : oldFlow;
    const breaks = [];
    for (const property of old.getProperties().filter(({ valueDeclaration }) => !isPrivate(valueDeclaration))) {
      const kept = now.getProperty(property.name);
      const name = `${path}.${property.name}`;
      if (!kept) breaks.push(`${name} is gone`);
      else breaks.push(...this.#ofTypes(checker.getTypeOfSymbol(property), checker.getTypeOfSymbol(kept), flow, name));
    }
    if (flow === GIVEN) {
      const added = now.getProperties().filter((property) => !isOptional(property) && !old.getProperty(property.name));
      breaks.push(...added.map(({ name }) => `${path}.${name} is required`));
    }
    return [
      ...breaks,
      ...this.#ofOverloads(old.getCallSignatures(), now.getCallSignatures(), path),
      ...this.#ofOverloads(old.getConstructSignatures(), now.getConstructSignatures(), `new ${path}`),
    ];
  }

  #ofOverloads(old, now, path) {
    const [oldPublic, nowPublic] = [old, now].map((all) => all.filter(({ declaration }) => !isPrivate(declaration)));
    if (oldPublic.length > 0 && nowPublic.length === 0) return [`${path} cannot be called`];
    return oldPublic.flatMap((one) => shortest(nowPublic.map((candidate) => this.#ofCalls(one, candidate, path))));
  }

  #ofCalls(old, now, path) {
    const breaks = old.parameters.flatMap(({ name }, at) => {
      if (at >= now.parameters.length) return [`${path}(${name}) is gone`];
      const [oldType, newType] = [old, now].map((signature) => signature.getTypeParameterAtPosition(at));
      return this.#ofTypes(oldType, newType, GIVEN, `${path}(${name})`);
    });
    const added = now.parameters.slice(old.parameters.length);
    for (const { name, valueDeclaration: parameter } of added) {
      if (!parameter.dotDotDotToken && !this.#checker.isOptionalParameter(parameter)) {
        breaks.push(`${path}(${name}) is required`);
      }
    }
    return [...breaks, ...this.#ofTypes(old.getReturnType(), now.getReturnType(), RECEIVED, `${path}()`)];
  }
}

/** What a program that imports `oldFile` would find broken in `newFile`, a sentence each. */
export function typeBreaks(oldFile, newFile) {
  return [...new Set(new Comparison(compile(oldFile, newFile)).ofModules(oldFile, newFile))];
}

/** The functions, classes and constants that a module declares. */
export function valueNames(file) {
  return [...exportsOf(compile(file), file)].filter(([, { flags }]) => flags & SymbolFlags.Value).map(([name]) => name);
}
