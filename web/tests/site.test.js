// The page as a site: its address, the browser's history, a frame around it, and a museum's own copy.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pick, visit } from "./visits.js";
import { address, folder, inProject, native } from "./visitor.js";

const reaches = (visitor, hash) => visitor.page.waitForFunction((wanted) => location.hash === wanted, hash, { polling: 50 });

visit("Back, Forward and a reload return to the same place and attempt", "", {}, async (visitor) => {
  const { page } = visitor;
  await visitor.click("challenges");
  await visitor.click("challenge.lonely");
  await page.mouse.click(...(await visitor.placeOfCell(1, 1)));
  await reaches(visitor, "#challenge=lonely");
  const { challenge } = await visitor.state();
  await visitor.reload();
  assert.deepEqual((await visitor.state()).challenge, challenge);
  await page.goBack();
  await visitor.until((state) => state.screen === "challenges");
  await visitor.reload();
  await page.goForward();
  assert.deepEqual((await visitor.until((state) => state.challenge)).challenge, challenge);

  await visitor.click("access");
  await page.goBack();
  assert.equal((await visitor.until((state) => !state.sheet)).screen, "challenge");
  await visitor.click("access");
  await visitor.click("close");
  await page.goBack();
  await visitor.until((state) => state.screen === "challenges");
  await page.goBack();
  await visitor.until((state) => state.screen === "hero");
});

visit("a link opens what it names, whatever has been done since", "#preset=glider", {}, async (visitor) => {
  for (const follow of [() => visitor.page.goto(`${address}#preset=glider`), () => visitor.open("#preset=glider")]) {
    await visitor.page.mouse.click(...(await visitor.placeOfCell(4, 2)));
    await reaches(visitor, "#screen=lab");
    await follow();
    assert.equal((await visitor.until((state) => state.preset === "glider")).population, 5);
    await visitor.page.waitForTimeout(500);
  }
  await visitor.press("Shift+P");
  await reaches(visitor, "#screen=play");
  await visitor.page.goto(`${address}#challenge=birth`);
  await visitor.until((state) => state.challenge?.id === "birth");
  await visitor.page.goBack();
  await visitor.until((state) => state.screen === "play");
});

visit("the ambient soup in a frame leaves scrolling and Tab alone, and outlasts a resize", null, {}, async (visitor) => {
  const { page } = visitor;
  writeFileSync(join(folder, "site.html"),
    `<a href=#>one</a><iframe src="${address}#screen=ambient" tabindex="-1" width="400" height="200"></iframe><a href=#>two</a><p style="height:3000px">`);
  await page.goto(`file://${folder}/site.html`);
  const frame = page.frames()[1];
  await frame.waitForFunction(() => globalThis.vivarium?.state().generation > 3);
  await visitor.press("Tab", "Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "two");
  // Chrome stops at any frame that lacks that attribute, but nothing within this one takes the focus.
  await page.$eval("iframe", (element) => element.removeAttribute("tabindex"));
  await visitor.press("Shift+Tab");
  assert.equal(await frame.evaluate(() => document.activeElement === document.body), true);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.waitForTimeout(500);
  const soup = async () => pick(await frame.evaluate(() => vivarium.state()), "generation", "population");
  const before = await soup();
  await page.$eval("iframe", (element) => (element.width = "500"));
  await page.waitForTimeout(800);
  assert.deepEqual(await soup(), before);

  await page.mouse.move(150, 100);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await frame.$eval("#exhibit", (element) => getComputedStyle(element).touchAction), "auto");
});

visit("an invented rule outlasts a reload, goes into a link, and gives its numbers", "#screen=invent", {}, async (visitor) => {
  for (const id of ["compare", "chance.1.b", "percent.25", "done"]) await visitor.click(id);
  const rules = async () => (await visitor.until((state) => state.invent)).invent.sides.map((side) => side.rule);
  const made = await rules();
  assert.match(made[1], /25%/);
  assert.match(readFileSync(await visitor.downloadBy(() => visitor.click("numbers")), "utf8"), /^generation,A tree,.*,B ash\n0,/);
  await visitor.reload();
  assert.deepEqual(await rules(), made);
  await visitor.click("share");
  const { link } = (await visitor.until((state) => state.share)).share;
  await visitor.open(link.slice(link.indexOf("#")));
  assert.deepEqual(await rules(), made);
});

function ownPage(name, ...flags) {
  cpSync(inProject("packaging/museum"), join(folder, "museum"), { recursive: true });
  const config = join(folder, "museum/config.toml");
  writeFileSync(config, readFileSync(config, "utf8")
    .replace(/^title = .*/m, 'title = "</script><img src=x>"')
    .replace(/^idle_seconds = .*/m, "")
    .replace(/^\[kiosk]/m, '[kiosk]\nhours = "10:00-17:00"\nidle_seconds = 2\nprompt_seconds = 0'));
  native(["page", inProject("build-web/index.html"), "--config", config, "--output", name, ...flags]);
  return `file://${folder}/${name}`;
}

visit("a museum's page has its words and cards, and is no kiosk unless it was made one", null, {}, async (visitor) => {
  await visitor.open("#mode=kiosk&screen=lab", ownPage("ours.html"));
  const state = await visitor.state();
  assert.deepEqual([state.kiosk, state.screen, /kiosk/.test(state.notice)], [null, "lab", true]);
  assert.match(await visitor.page.title(), /<\/script><img src=x>$/);
  assert.equal(await visitor.page.locator("img").count(), 0);
  const [, card] = readFileSync(inProject("packaging/museum/config.toml"), "utf8").match(/\[\[card]]\nid = "(.*)"/);
  assert.equal(state.preset, card);
});

visit("a museum's kiosk tours, forgets, keeps its hours, and gives its counts to the staff", null, { viewport: { width: 800, height: 800 } }, async (visitor) => {
  const { page } = visitor;
  await page.clock.setFixedTime(new Date(2027, 0, 5, 14, 30));
  await visitor.open("#mode=kiosk", ownPage("kiosk.html", "--kiosk"));
  assert.equal((await visitor.state()).screen, "tour");
  await page.mouse.click(450, 200);
  await visitor.until((state) => state.screen === "play");
  await visitor.until((state) => state.screen === "tour");
  assert.equal(await page.evaluate(() => location.hash), "#mode=kiosk");
  await visitor.reload();
  await page.clock.setFixedTime(new Date(2027, 0, 5, 17, 1));
  await visitor.until((state) => state.screen === "closed");
  await visitor.press("Control+Shift+Q", ..."2468", "Enter");
  const counts = await visitor.downloadBy(() => visitor.click("download_counts"));
  assert.deepEqual(JSON.parse(native(["visits", counts, "--json"])).by_day, { "2027-01-05": 1 });
  await visitor.click("visits");
  await page.getByText(/^Visits: 1\./).waitFor({ state: "attached" });
});
