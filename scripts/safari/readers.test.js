import assert from "node:assert/strict";
import { test } from "node:test";
import { missingFromCss } from "./css.js";
import { missingFromHtml } from "./html.js";
import { missingFromJs } from "./js.js";

function finds(read, examples) {
  for (const [source, names] of Object.entries(examples)) {
    test(source, () =>
      assert.deepEqual(
        read(source).map(({ name }) => name.split(/,| \(/)[0]),
        names,
      ),
    );
  }
}

finds(missingFromCss, {
  ":root { --ink: light-dark(#000, #fff) }": ["light-dark()"],
  "a { field-sizing: content }": ["field-sizing"],
  "a { user-select: none }": ["user-select"],
  "a { text-decoration: underline 2px }": ["text-decoration shorthand"],
  "a { display: ruby }": ["display: ruby"],
  "a { width: 2cap }": ["cap"],
  "a { & b { color: red } }": ["nesting"],
  "a { b { color: red } }": ["nesting"],
  "a:popover-open { color: red }": [":popover-open"],
  "@starting-style { a { color: red } }": ["@starting-style"],
  "@media (scripting: none) { a { color: red } }": ["(scripting)"],
  "a:has(b) { -webkit-user-select: none; user-select: none; color: color-mix(in srgb, red, blue) }": [],
});

finds(missingFromJs, {
  "box.checkVisibility()": ["checkVisibility"],
  "Object.groupBy(rows, kind)": ["groupBy"],
  "AbortSignal.any(signals)": ["any"],
  "new CloseWatcher()": ["CloseWatcher"],
  "box.closest(':popover-open')": [":popover-open"],
  "box.addEventListener('scrollend', stop)": ["scrollend_event"],
  "/[a--b]/v": ["syntax"],
  "const drafts = { restore() {} }; drafts.restore()": [],
  "rows.at(-1)?.closest('dialog:modal') ?? AbortSignal.timeout(5)": [],
});

finds(missingFromHtml, {
  "<form {% if a > b %}popover{% endif %}>": ["popover"],
  "<search>": ["<search>"],
  '<details name="one">': ["name"],
  '<input name="popover" inputmode="numeric">': [],
});
