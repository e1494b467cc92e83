// Names what the oldest supported browsers lack, by MDN's data: `node .ci/old-browsers.mjs [FILE…]`.
// What is only a nicety goes inside `@supports`, or after a comment that begins "Nicety:".
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import * as acorn from "acorn";
import * as acornWalk from "acorn-walk";
import * as csstree from "css-tree";

const FOLDERS = ["static", "templates", "tutorial/games", "examples"];
const OLDEST = { firefox: "115", chrome: "109", safari: "15.4", safari_ios: "15.4" };
const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Nobody is hindered where these are ignored.
const HARMLESS = new Set([
  css.properties.cursor,
  css.properties.resize,
  css.properties["forced-color-adjust"],
  css.properties["text-wrap"],
  css.properties["break-after"],
  css["at-rules"].page,
  css["at-rules"].media["forced-colors"],
  html.global_attributes.autocapitalize,
  html.global_attributes.autofocus,
]);

const atMost = (version, oldest) =>
  String(version).replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

function lacking(feature) {
  if (!feature?.__compat || HARMLESS.has(feature)) return [];
  return Object.keys(OLDEST).filter((browser) =>
    [feature.__compat.support[browser] ?? []].flat().every((entry) => {
      const disguised = entry.prefix || entry.alternative_name || entry.flags;
      const gone = entry.version_removed && atMost(entry.version_removed, OLDEST[browser]);
      return disguised || gone || !atMost(entry.version_added, OLDEST[browser]);
    }),
  );
}

// A name may belong to several features, and is a fault only if none of them will do.
function index(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    index(feature, found);
  }
  return found;
}
const FUNCTIONS = index(css.types);
const MEMBERS = index(javascript.builtins, index(api));
const ATTRIBUTES = index(html.elements, index(html.global_attributes));

function unit(name) {
  if (/^cq/.test(name)) return css.types.length.container_query_length_units;
  if (/^[dsl]v/.test(name)) return css.types.length.viewport_percentage_units_dynamic;
  return css.types.length[name];
}

function styleFeatures(text, use) {
  const tree = csstree.parse(text, { positions: true, parseCustomProperty: true });
  csstree.walk(tree, function (node) {
    const note = (name, ...features) => use(node.loc.start.line, name, features);
    const { type, name } = node;
    if (type === "Atrule" && name === "supports") return csstree.walk.skip;
    if (type === "Atrule") note(`@${name}`, css["at-rules"][name]);
    if (type === "Feature") note(`(${name})`, css["at-rules"].media[name]);
    if (type === "FeatureRange") note("a range in a query", css["at-rules"].media.range_syntax);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) {
      note("nesting", css.selectors.nesting);
    }
    if (type === "Raw" && node.value.includes("{")) note("nesting", css.selectors.nesting);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) note(`:${name}`, css.selectors[name]);
    if (type === "Nth" && node.selector) note("nth of", css.selectors["nth-child"].of_syntax);
    if (type === "Declaration" && text.includes(`-webkit-${node.property}`)) {
      return csstree.walk.skip;
    }
    if (type === "Declaration") note(node.property, css.properties[node.property]);
    if (type === "Function") note(`${name}()`, ...(FUNCTIONS.get(name) ?? []));
    if (type === "Dimension") note(node.unit, unit(node.unit));
    if (type === "Identifier" && this.declaration) {
      const property = css.properties[this.declaration.property];
      const values = [property, ...Object.values(property ?? {})].map((part) => part?.[name]);
      if (!HARMLESS.has(property)) note(`${this.declaration.property}: ${name}`, ...values);
    }
  });
}

function scriptFeatures(text, use) {
  const tree = acorn.parse(text, { ecmaVersion: 2022, locations: true });
  acornWalk.full(tree, (node) => {
    const note = (name, ...features) => use(node.loc.start.line, name, features);
    const { type, object, property } = node;
    if (type === "StaticBlock") note("static {}", javascript.classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(node.regex?.pattern)) {
      note("lookbehind", javascript.regular_expressions.lookbehind_assertion);
    }
    if (type === "MemberExpression" && !node.computed) {
      const owner = object.name?.replace(/^./, (first) => first.toUpperCase());
      const known = api[object.name] ?? javascript.builtins[object.name];
      const global = /^(window|document|navigator|crypto)$/.test(object.name) ? api[owner] : null;
      const key = api[object.name] ? `${property.name}_static` : property.name;
      const member = (known || global)?.[key];
      if (member) note(`${object.name}.${property.name}`, member);
    }
    if (type === "CallExpression" || type === "NewExpression") {
      const { name, property: method } = node.callee;
      if (name) note(name, api[name] ?? api.Window[name] ?? javascript.builtins[name]);
      else if (method?.type === "Identifier" && !node.callee.computed) {
        note(`.${method.name}()`, ...(MEMBERS.get(method.name) ?? []));
      }
    }
    const string = type === "TemplateLiteral" ? text.slice(node.start, node.end) : node.value;
    if (typeof string !== "string") return;
    for (const [, name] of string.matchAll(/:(has(?=\()|dir(?=\()|[a-z]+-[a-z-]+|modal)/g)) {
      note(`:${name}`, css.selectors[name]);
    }
  });
}

function templateFeatures(text, use) {
  const markup = text.replace(/\{[{%#].*?[}%#]\}/gs, (tag) => tag.replace(/./g, " "));
  for (const { 1: tag, 2: rest, index: at } of markup.matchAll(/<([a-z]+)([^<>]*)/g)) {
    const line = markup.slice(0, at).split("\n").length;
    use(line, `<${tag}>`, [html.elements[tag]]);
    for (const name of rest.replace(/"[^"]*"/g, "").match(/[a-z-]+/g) ?? []) {
      use(line, name, ATTRIBUTES.get(name) ?? []);
    }
  }
}

const READERS = { css: styleFeatures, js: scriptFeatures, html: templateFeatures };

export function faults(file, text) {
  const lines = text.split("\n");
  const found = new Set();
  READERS[file.split(".").pop()](text, (line, name, features) => {
    const [fewest = []] = features
      .filter(Boolean)
      .map(lacking)
      .sort((a, b) => a.length - b.length);
    if (!fewest.length || /(\/\/|\/\*|\{#) Nicety:/.test(lines[line - 2])) return;
    const browsers = fewest.map((browser) => `${browser} ${OLDEST[browser]}`).join(", ");
    found.add(`${file}:${line}: ${name} is not in ${browsers}`);
  });
  return [...found];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const within = (folder) => readdirSync(folder, { recursive: true }).map((f) => `${folder}/${f}`);
  const named = process.argv.slice(2);
  const files = named.length ? named : FOLDERS.flatMap(within);
  const found = files
    .filter((file) => /\.(css|js|html)$/.test(file) && (named.length || !file.includes("vendor")))
    .flatMap((file) => faults(file, readFileSync(file, "utf8")));
  console.log(found.join("\n") || "The oldest supported browsers lack nothing.");
  process.exitCode = found.length ? 1 : 0;
}
