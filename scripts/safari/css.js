import { parse, walk } from "css-tree";
import { areAllMissing, byName, isMissing, mdn } from "./support.js";

const types = byName(mdn.css.types);
const atRules = mdn.css["at-rules"];

function lacksProperty(property, block) {
  const feature = mdn.css.properties[property];
  const hasPrefixedTwin = block?.children.some((other) => other.property === `-webkit-${property}`);
  return isMissing(feature) && !(hasPrefixedTwin && !isMissing(feature, "-webkit-"));
}

function lacksValue(property, value) {
  const feature = mdn.css.properties[property];
  return !isMissing(feature) && isMissing(feature?.[value]);
}

export function missingFromCss(source) {
  const missing = [];
  const onParseError = ({ line, message }) => missing.push({ line, name: `nesting, or a slip (${message})` });

  walk(parse(source, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const note = (name) => missing.push({ line: node.loc.start.line, name });
    const property = this.declaration?.property;
    switch (node.type) {
      case "Rule":
        if (this.rule) note("nesting");
        break;
      case "Atrule":
        if (this.rule) note("nesting");
        if (isMissing(atRules[node.name])) note(`@${node.name}`);
        break;
      case "Feature":
        if (isMissing(atRules.media[node.name])) note(`(${node.name})`);
        break;
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        if (isMissing(mdn.css.selectors[node.name])) note(`:${node.name}`);
        break;
      case "Declaration":
        if (lacksProperty(node.property, this.block)) note(node.property);
        // MDN lists this under a name that no source has.
        if (node.property === "text-decoration" && node.value.children.size > 1) note("text-decoration shorthand");
        break;
      case "Identifier":
        if (lacksValue(property, node.name)) note(`${property}: ${node.name}`);
        break;
      case "Function":
        if (areAllMissing(types(node.name))) note(`${node.name}()`);
        break;
      case "Dimension":
        if (isMissing(mdn.css.types.length[node.unit])) note(node.unit);
    }
  });
  return missing;
}
