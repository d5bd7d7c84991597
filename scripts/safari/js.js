import { parse } from "acorn";
import { full } from "acorn-walk";
import { areAllMissing, byName, isMissing, mdn } from "./support.js";

// The newest edition of the language whose syntax Safari 16.4 has whole.
const EDITION = 2022;

const globals = new Map(Object.entries({ ...mdn.api.Window, ...mdn.api, ...mdn.javascript.builtins }));
const members = byName(...Object.values(mdn.api), ...Object.values(mdn.javascript.builtins));

// Experiments bear everyday names, such as `changed`, that are the site's own too.
const isSettled = ({ __compat }) => __compat?.status?.standard_track && !__compat.status.experimental;
const lacksMember = (name) => members(name).some(isSettled) && areAllMissing(members(name));

export function missingFromJs(source) {
  let program;
  try {
    program = parse(source, { ecmaVersion: EDITION, sourceType: "module", locations: true });
  } catch ({ loc, message }) {
    return [{ line: loc.line, name: `syntax (${message})` }];
  }

  const ownNames = new Set();
  full(program, ({ id, properties = [] }) => {
    for (const declared of [id, ...properties.map(({ key }) => key)]) ownNames.add(declared?.name);
  });

  const missing = [];
  full(program, (node) => {
    const note = (name) => missing.push({ line: node.loc.start.line, name });
    if (node.type === "MemberExpression" && !node.computed) {
      const { name } = node.property;
      const owner = globals.get(node.object.name);
      const member = owner?.[`${name}_static`] ?? owner?.[name];
      if (member ? isMissing(member) : lacksMember(name) && !ownNames.has(name)) note(name);
    }
    if (node.type === "Identifier" && isMissing(globals.get(node.name)) && !ownNames.has(node.name)) note(node.name);
    if (node.callee?.property?.name === "addEventListener") {
      const event = `${node.arguments[0].value}_event`;
      if (lacksMember(event)) note(event);
    }
    if (typeof node.value === "string") {
      for (const [selector, name] of node.value.matchAll(/(?<!htmx):([a-z-]+)/g)) {
        if (isMissing(mdn.css.selectors[name])) note(selector);
      }
    }
  });
  return missing;
}
