import { isMissing, mdn } from "./support.js";

const TEMPLATE_SYNTAX = /\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}/gs;
const TAG = /<([a-z]\w*)((?:"[^"]*"|[^">])*)>/g;
const ATTRIBUTE = /([\w:-]+)(?:=(?:"([^"]*)"|'[^']*'))?/g;

export function missingFromHtml(template) {
  const source = template.replace(TEMPLATE_SYNTAX, (syntax) => syntax.replace(/[^\n]/g, " "));
  const missing = [];
  for (const { 1: tag, 2: attributes, index } of source.matchAll(TAG)) {
    const note = (name) => missing.push({ line: source.slice(0, index).split("\n").length, name });
    const element = mdn.html.elements[tag];
    if (isMissing(element)) note(`<${tag}>`);
    for (const [, name, value] of attributes.matchAll(ATTRIBUTE)) {
      const attribute = element?.[name] ?? mdn.html.global_attributes[name];
      if (isMissing(attribute)) note(name);
      else if (isMissing(attribute?.[value] ?? element?.[`${name}_${value}`])) note(`${name}="${value}"`);
    }
  }
  return missing;
}
