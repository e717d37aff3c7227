// Tests that are each one visit to the page, in a Chromium that they share.
import { after, before, test } from "node:test";
import { Visitor, launch } from "./visitor.js";

let browser;
// Mesa draws in software with a fifth less work than Chromium's own renderer.
before(async () => (browser = await launch("--use-angle=gl-egl", "--ignore-gpu-blocklist")));
after(() => browser.close());

export function visit(name, fragment, options, steps) {
  test(name, async () => {
    const visitor = await Visitor.arrive(browser, fragment, options);
    try {
      await steps(visitor);
    } finally {
      await visitor.leave();
    }
  });
}

export const pick = (state, ...fields) => fields.map((field) => state[field]);
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true, locale: "ko-KR" };
