// What MDN's compatibility data says of the oldest Safari that the site supports.

import { createRequire } from "node:module";

export const OLDEST = "16.4";
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isOldEnough(version) {
  return version && version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;
}

// A feature that MDN doesn't list is taken to be the site's own.
export function isMissing(feature, prefix = undefined) {
  if (!feature?.__compat) return false;
  return ![feature.__compat.support.safari_ios]
    .flat()
    .some(
      (way) =>
        isOldEnough(way.version_added) &&
        way.prefix === prefix &&
        !(way.version_removed || way.flags || way.alternative_name),
    );
}

// For a name whose owner can't be told from the source: it is missing if everything of that name is.
export function areAllMissing(features) {
  return features.length > 0 && features.every((feature) => isMissing(feature));
}

// Every feature below these, by its own name.
export function byName(...trees) {
  const features = new Map();
  for (const tree of trees) {
    for (const [name, feature] of Object.entries(tree)) {
      if (name === "__compat") continue;
      features.set(name, [...(features.get(name) ?? []), feature]);
      trees.push(feature);
    }
  }
  return (name) => features.get(name) ?? [];
}
