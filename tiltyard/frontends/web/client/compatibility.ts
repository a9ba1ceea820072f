// Holds the client to the browsers in browsers.json, by MDN's data: `python -m scripts.client`.
// The compiler tells which of the browser's own names each word of a script means. Syntax needs no
// check here, since the build rewrites it for the same browsers.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, resolve } from "node:path";
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";
import { parse } from "postcss";
import type { Node } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Checker, type Type } from "typescript/sync";
import oldest from "./browsers.json" with { type: "json" };

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The client looks for these before it uses them, or loses nothing without them. */
const OPTIONAL = [
  /^api\.Navigator\.(share|canShare)$/,
  /^css\.properties\.(cursor|resize|scrollbar-width|text-size-adjust|-webkit-tap-highlight-color)\b/,
  /^css\.properties\.justify-content\.safe$/,
];
/** MDN lists the functions of style sheets under these kinds of value. */
const CSS_FUNCTIONS = [
  "",
  "color.",
  "image.",
  "gradient.",
  "basic-shape.",
  "easing-function.",
  "filter-function.",
  "transform-function.",
];

const order = (version: string): number =>
  version
    .replace("≤", "")
    .split(".")
    .reduce((sum, part, at) => sum + Number(part) / 100 ** at, 0);

/** A path that MDN does not know, such as one to the client's own name, passes. */
function check(place: string, path: string): void {
  const feature = path
    .split(".")
    .reduce((at, key) => at?.[key] as Identifier, data as never as Identifier);
  const support = feature?.__compat?.support;
  if (!support || OPTIONAL.some((one) => one.test(path))) return;
  const lacking = Object.entries(oldest).filter(
    ([browser, version]) =>
      ![support[browser as keyof typeof oldest] ?? []].flat().some(
        (one) =>
          one.version_added &&
          order(one.version_added) <= order(version) &&
          !(one.version_removed && order(one.version_removed) <= order(version)) &&
          !(one.flags || one.alternative_name) &&
          // The build adds the prefixes of style sheets.
          (!one.prefix || path.startsWith("css.")),
      ),
  );
  if (!lacking.length) return;
  console.log(`${place}: ${path} is not in ${lacking.map((one) => one.join(" ")).join(", ")}`);
}

/** The names under which MDN may list the members of a type. */
function owners(checker: Checker, given: Type): string[] {
  if (given.isUnionType() || given.isIntersectionType()) {
    return given.getTypes().flatMap((one) => owners(checker, one));
  }
  const type = checker.getApparentType(given);
  const symbol = type.getSymbol();
  if (checker.isTupleType(type)) return ["Array"];
  if (!symbol) return [];
  const name = symbol.name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/\w*Iterator\w*/, "Iterator");
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const shared = /\dArray$/.test(name) ? ["TypedArray"] : [];
  return [name, ...shared, ...bases.flatMap((one) => owners(checker, one))];
}

function pathsOf(checker: Checker, node: Node): string[] {
  if (!is.isIdentifier(node)) return [];
  const { parent, text } = node;
  const isTaken = is.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const isMember = is.isPropertyAccessExpression(parent) && parent.name === node;
  const isBuiltIn = checker
    .getSymbolAtLocation(node)
    ?.declarations.some(({ path }) => /\/lib\.[\w.]+$/.test(path));
  if (!isBuiltIn && !isTaken) return [];
  const paths = (name: string): string[] =>
    ["api", "javascript.builtins", "webassembly.api"].flatMap((root) => [
      `${root}.${name}`,
      `${root}.${name}_static`,
      `${root}.${name.replace(/\.on(\w+)$/, ".$1_event")}`,
    ]);
  const global = [...paths(text), `api.Window.${text}`];
  if (!isMember && !isTaken) return global;
  const holder = isMember ? parent.expression : parent.parent;
  const names = owners(checker, checker.getTypeAtLocation(holder));
  if (is.isIdentifier(holder) && /^[A-Z]/.test(holder.text)) names.push(holder.text);
  const isGlobal = names.some((name) => /^(Window|WorkerGlobalScope|WebAssembly)$/.test(name));
  return [...names.flatMap((name) => paths(`${name}.${text}`)), ...(isGlobal ? paths(text) : [])];
}

function checkScripts(): void {
  const api = new API({ cwd: resolve() });
  const openProjects = ["tsconfig.json", "worker/tsconfig.json"].map((one) => resolve(one));
  for (const { program, checker } of api.createSnapshot({ openProjects }).getProjects()) {
    for (const name of program.getSourceFileNames()) {
      const path = relative(".", name);
      const file = /^(page|worker)\b/.test(path) && program.getSourceFile(name);
      if (!file) continue;
      const visit = (node: Node): void => {
        if (is.isTypeNode(node)) return;
        const line = file.text.slice(0, node.end).split("\n").length;
        // A line that first asks whether the browser has something may then use it.
        const isAskedFor =
          is.isIdentifier(node) && file.text.split("\n")[line - 1]?.includes(`"${node.text}" in `);
        const paths = isAskedFor ? [] : pathsOf(checker, node);
        for (const one of new Set(paths)) check(`${path}:${line}`, one);
        node.forEachChild(visit);
      };
      visit(file);
    }
  }
  api.close();
}

function checkStyles(path: string): void {
  const found = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];
  parse(readFileSync(path, "utf8")).walk((node) => {
    const use = (name: string): void => check(`${path}:${node.source?.start?.line}`, `css.${name}`);
    if (node.type === "rule") {
      for (const name of found(node.selector, /(?<=:)[a-z][\w-]*/g)) use(`selectors.${name}`);
    } else if (node.type === "atrule") {
      use(`at-rules.${node.name}`);
      for (const word of found(node.params, /[a-z][\w-]*/g)) use(`at-rules.${node.name}.${word}`);
    } else if (node.type === "decl") {
      use(`properties.${node.prop}`);
      for (const word of found(node.value, /(?<![\w-])[a-z][\w-]*/g))
        use(`properties.${node.prop}.${word}`);
      for (const unit of found(node.value, /(?<=\d)[a-z]+/g)) use(`types.length.${unit}`);
      for (const name of found(node.value, /[\w-]+(?=\()/g)) {
        for (const kind of CSS_FUNCTIONS) use(`types.${kind}${name}`);
      }
    }
  });
}

checkScripts();
for (const name of readdirSync("style")) checkStyles(`style/${name}`);
