// The page as a screen reader has it: by roles, names and the keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { phone, visit } from "./visits.js";
import { inProject } from "./visitor.js";

const axe = readFileSync(inProject("web/node_modules/axe-core/axe.min.js"), "utf8");

// With no pointer, as a screen reader presses.
const press = (page, name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
const hears = (page, words) => page.locator("[aria-live=polite]").getByText(words).first().waitFor({ state: "attached" });
const latest = (page) => page.locator("[aria-live=polite] p").last().textContent();

visit("a seed is planted and a challenge solved through the accessibility tree alone", "", {}, async ({ page }) => {
  const board = page.getByRole("application", { name: "Board" });
  await press(page, "Play");
  await page.getByRole("heading", { name: "Play" }).waitFor({ state: "attached" });
  await page.getByText("Empty board").waitFor({ state: "attached" });
  await board.focus();
  await page.keyboard.press("ArrowRight");
  await hears(page, /Empty, with 0 neighbors/);
  await page.keyboard.press("Enter");
  await page.getByText(/cells; (growing|changing|shrinking)/).waitFor({ state: "attached" });

  await press(page, "Challenges");
  await page.getByRole("button", { name: "Who stays?" }).focus();
  await page.keyboard.press("Enter");
  await board.focus();
  // It reads the cells row by row, and marks those that the rules let live.
  for (const key of ["Enter", ...Array(4).fill("ArrowUp"), ...Array(4).fill("ArrowLeft")]) await page.keyboard.press(key);
  for (let row = 0; row < 5; ++row) {
    for (let column = 0; column < 5; ++column) {
      const cell = await latest(page);
      if (/Alive, with [23]|Empty, with 3/.test(cell) && !/Marked/.test(cell)) await page.keyboard.press("Enter");
      await page.keyboard.press(row % 2 ? "ArrowLeft" : "ArrowRight");
    }
    await page.keyboard.press("ArrowDown");
  }
  await page.getByRole("button", { name: "Try it" }).focus();
  await page.keyboard.press("Space");
  await hears(page, /^SOLVED/);
});

visit("Tab goes through the controls and out, and the canvas shows where it is", "#screen=play", {}, async (visitor) => {
  const stops = [];
  while (stops.at(-1) !== "legal") {
    await visitor.press("Tab");
    stops.push(await visitor.page.evaluate(() => document.activeElement.dataset.id ?? document.activeElement.id));
    assert.equal((await visitor.state()).focus ?? "legal", stops.at(-1));
  }
  assert.deepEqual(stops.slice(0, 3), ["play board", "start", "clear"]);
  await visitor.page.getByRole("button", { name: "Access" }).press("Enter");
  await visitor.page.getByRole("switch", { name: "Larger text" }).press("Space");
  await visitor.page.getByRole("switch", { name: "Larger text", checked: true }).waitFor({ state: "attached" });
  await visitor.open("#screen=lab&lang=es");
  await visitor.page.getByRole("slider").first().press("ArrowUp");
  assert.ok((await visitor.state()).rate > 9);
  assert.equal(await visitor.page.getAttribute("html", "lang"), "es");
});

for (const [name, options] of [["a desk", {}], ["a phone", { ...phone, deviceScaleFactor: 1 }]]) {
  visit(`axe-core finds no fault on any screen of ${name}`, "", { ...options, reducedMotion: "reduce" }, async (visitor) => {
    const { page } = visitor;
    await page.evaluate(axe);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const ways = [[], ["Shift+A"], ["Escape", "Shift+P"], ["w"], ["Escape", "v"], ["Escape", "n"], ["Escape", "l"], ["F2"], ["Control+f"],
      ["Escape", "Shift+L"], ["Escape", "Shift+C"], ["Enter"], ["Shift+T"]];
    for (const keys of ways) {
      await visitor.press(...keys);
      await page.waitForTimeout(300);
      const { violations } = await page.evaluate((values) => globalThis.axe.run({ runOnly: { type: "tag", values } }), tags);
      assert.deepEqual(violations.map(({ id, nodes }) => `${id} after ${keys}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
    }
    assert.equal((await visitor.state()).screen, "tour");
  });
}
