import assert from "node:assert/strict";
import test from "node:test";
import { faults } from "./old-browsers.mjs";

const TOO_NEW = {
  css: [
    "a { container: table / size }",
    "a { --unit: 2cqh }",
    "@container (width > 1px) { a { top: 0 } }",
    "a:has(b) { top: 0 }",
    "a:dir(rtl) { top: 0 }",
    "a:popover-open { top: 0 }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { grid-template-columns: subgrid }",
    "a { b { top: 0 } }",
    "a { &:hover { top: 0 } }",
    "@media (scripting: none) { a { top: 0 } }",
    "@media (width < 30em) { a { top: 0 } }",
  ],
  js: [
    "AbortSignal.timeout(1)",
    "menu?.togglePopover()",
    "list.toSorted()",
    "Promise.withResolvers()",
    "requestIdleCallback(work)",
    "find('form:has(a)')",
    "find('#menu:popover-open')",
    "/(?<=a)b/",
  ],
  html: ["<div {% if a %}popover{% endif %}>", '<button popovertarget="menu">'],
};

for (const [kind, samples] of Object.entries(TOO_NEW)) {
  for (const sample of samples) {
    test(`${sample} is too new`, () => assert.notDeepEqual(faults(`a.${kind}`, sample), []));
  }
}

test("what they all have is let through", () => {
  assert.deepEqual(faults("a.css", "a:is(b) { inset: 0; height: 100dvh }"), []);
  assert.deepEqual(faults("a.js", "list.at(-1)?.closest('a:focus-visible')"), []);
});

test("so is a nicety", () => {
  assert.deepEqual(faults("a.css", "@supports selector(:has(a)) { a:has(b) { top: 0 } }"), []);
  assert.deepEqual(faults("a.js", "// Nicety: it is asked for first.\na.togglePopover?.()"), []);
});
