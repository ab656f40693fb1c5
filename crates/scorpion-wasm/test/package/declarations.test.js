// Whatever the release's type declarations let a program write, today's do too.
//
// Each released declaration is restated as a check in which every other name means today's type.
// So a type may gain members, and a break is reported once, at the declaration that has it.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { compile } from "./project.js";

const PRELUDE = `
  /** The members of the union Now that have all that a program may read of Old. */
  type Readable<Old, Now> = Now extends Old ? (keyof Old extends keyof Now ? Now : never) : never;
  /** The members of the union Old that a program can no longer read. */
  type Unreadable<Old, Now> = Old extends object
    ? [Readable<Old, Now>] extends [never] ? Old : never
    : Exclude<Old, Now>;
  /** The members of Old that a program can no longer write. */
  type Unwritable<Old, Now> = Exclude<Old, Now>;
  type None<Lost extends never> = Lost;`;

function releasedExports() {
  const index = join(process.env.SCORPION_RELEASE, "src/index.ts");
  const options = { noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler };
  const program = ts.createProgram([index], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(index));
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return checker.getExportsOfModule(module).flatMap((symbol) => resolve(symbol).declarations);
}

const has = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;

function checkCall(callee, { parameters, type }) {
  const types = parameters.map((parameter) => {
    const isOptional = parameter.questionToken ?? parameter.initializer;
    return `${parameter.name.getText()}${isOptional ? "?" : ""}: ${parameter.type.getText()}`;
  });
  return `(...args: [${types.join(", ")}])${type ? `: ${type.getText()}` : ""} => ${callee}(...args);`;
}

function checkMember(owner, member) {
  if (has(member, ts.ModifierFlags.Private)) return [];
  if (ts.isConstructorDeclaration(member)) {
    const fields = member.parameters.filter((node) =>
      ts.isParameterPropertyDeclaration(node, member),
    );
    return [
      checkCall(`new ${owner}`, member),
      ...fields.flatMap((field) => checkMember(owner, field)),
    ];
  }
  const holder = has(member, ts.ModifierFlags.Static) ? owner : `${owner}.prototype`;
  const path = holder + member.name.getText().replace(/^(?!\[)/, ".");
  if (ts.isMethodDeclaration(member)) return [checkCall(path, member)];
  const type = (member.type ?? member.initializer).getText();
  return [`${path} satisfies ${type}${member.questionToken ? " | undefined" : ""};`];
}

function checkType(name, node) {
  // The package makes the values of this file, and so may add fields to them.
  const isOnlyRead = basename(node.getSourceFile().fileName) === "values.ts";
  const ways = isOnlyRead ? ["Unreadable"] : ["Unreadable", "Unwritable"];
  return [
    `namespace Old${name} { ${node.getText()} }`,
    ...ways.map((way) => `type ${way}${name} = None<${way}<Old${name}.${name}, ${name}>>;`),
  ];
}

function check(node) {
  const name = node.name.text;
  if (ts.isFunctionDeclaration(node)) return [checkCall(name, node)];
  if (ts.isClassDeclaration(node))
    return node.members.flatMap((member) => checkMember(name, member));
  assert.ok(ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node), name);
  return checkType(name, node);
}

test("every released declaration still holds", () => {
  const released = releasedExports();
  const names = released.map((node) => node.name.text);
  for (const name of ["init", "Game", "ErrorCode"]) assert.ok(names.includes(name), name);
  const imports = `import { ${names.join(", ")} } from "scorpion-solitaire";`;
  const lines = [imports, PRELUDE, ...released.flatMap(check)].join("\n").split("\n");
  try {
    compile({ "released.ts": lines.join("\n") });
  } catch (error) {
    const quote = (_, line) => `\n${lines[line - 1]}\n `;
    assert.fail(error.stdout.replace(/^released\.ts\((\d+),\d+\):/gm, quote));
  }
});
