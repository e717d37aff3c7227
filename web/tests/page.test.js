// The real page from file://, by mouse, touch and keys. Any console error or network request fails a test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { phone, pick, visit } from "./visits.js";
import { Visitor, address, folder, inProject, launch, native, nativeStates } from "./visitor.js";

const cellsIn = (path) => native(["run", path, "--output", "-"]).replace(/ Gen=\d+|^#[NO].*\n/gm, "");

test("it is one file of at most 4 MB", () => assert.ok(statSync(inProject("build-web/index.html")).size < 4e6));

visit("a mouse and keys lead through the lab, and the drawing outlasts a reload", "", {}, async (visitor) => {
  assert.match(await visitor.page.title(), /Game of Life/);
  await visitor.click("enter");
  await visitor.press("c");
  for (const x of [-1, 0, 1]) await visitor.page.mouse.click(...(await visitor.placeOfCell(x, 0)));
  await visitor.press("g");
  await visitor.page.keyboard.type("1002");
  await visitor.press("Backspace", "1", "Enter");
  await visitor.until((state) => state.generation === 1001 && state.labels[0]?.name === "Blinker");
  await visitor.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("3o!")));
  await visitor.page.evaluate(() => { // as another tab would
    localStorage[`vivarium.drawings/${Date.now()}999_b.rle`] = "2o$2o!";
    localStorage["vivarium.place.json"] = JSON.stringify({ screen: "lab", in_lab: 11 });
  });
  await visitor.reload();
  assert.deepEqual(pick(await visitor.state(), "screen", "population", "generation"), ["lab", 3, 0]);

  // Whether the page has kept the browser from acting on it.
  const takes = (key, more) =>
    visitor.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", init)), { key, cancelable: true, ...more });
  for (const key of ["l", "f", "t", "r", "+", "0", "q"]) assert.equal(await takes(key, { ctrlKey: true }), false, key);
  for (const key of ["F5", "F11", "F12"]) assert.equal(await takes(key), false, key);
  assert.equal(await takes("ArrowLeft", { altKey: true }), false);
  assert.equal(await takes("z", { metaKey: true }), true);
});

visit("files, the clipboard and screenshots go by the browser's own means", "#screen=lab", {}, async (visitor) => {
  const { page } = visitor;
  writeFileSync(join(folder, "acorn.rle.gz"), gzipSync(native(["run", "--preset", "acorn", "--output", "-"])));
  const chooser = page.waitForEvent("filechooser");
  await visitor.click("more");
  await visitor.click("open");
  await (await chooser).setFiles(join(folder, "acorn.rle.gz"));
  await visitor.until((state) => state.population === 7);
  assert.equal(JSON.parse(native(["run", await visitor.downloadBy(() => visitor.press("Control+s")), "--json"])).population, 7);

  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([bytes], "<b>.cells"));
      return data;
    }, text);
    await page.dispatchEvent("canvas", "drop", { dataTransfer });
  };
  await drop("OO\r\nOO");
  await visitor.until((state) => state.population === 4);
  await drop("Dear reader");
  assert.equal((await visitor.until((state) => state.notice?.startsWith("<b>.cells"))).population, 4);

  await drop("x = 3, y = 1, rule = B3/S23:T32768,32768\n3o!");
  assert.equal((await visitor.until((state) => state.notice?.includes("of memory"))).population, 4);

  await visitor.press("Escape", "Control+a", "Control+c", "c", "Control+v");
  await visitor.until((state) => state.tool === "stamp");
  await page.mouse.click(...(await visitor.placeOfCell(0, 0)));
  await visitor.until((state) => state.population === 4);

  await drop("@RULE Ripen\n@SENTENCES\nstates: empty, green, red\nGreen becomes red.");
  assert.equal((await visitor.until((state) => state.rule === "Ripen")).population, 4);

  await visitor.click("more");
  const picture = readFileSync(await visitor.downloadBy(() => visitor.click("screenshot")));
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [900, 540]);
});

visit("a phone plays by touch, in its own language, either way up", "", phone, async (visitor) => {
  const { page } = visitor;
  assert.equal((await visitor.state()).language, "ko");
  assert.deepEqual(await page.$eval("canvas", (canvas) => [canvas.width, canvas.height]), [540, 960]);
  await visitor.tap("play");
  await visitor.tap("start");
  const touch = await page.context().newCDPSession(page);
  const fingers = (type, ...xs) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ id, x, y: 200 + x / 2 })) });
  await fingers("touchStart", 150, 210);
  for (let way = 10; way < 90; way += 20) await fingers("touchMove", 150 - way, 210 + way);
  await visitor.until((state) => state.play.strokes === 2);
  await fingers("touchEnd");
  const { population } = await visitor.until((state) => state.play.strokes === 0 && state.population > 0);
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);

  await page.addInitScript(() => (globalThis.requestAnimationFrame = () => 1)); // so that it is seen as it comes back
  await visitor.reload();
  assert.deepEqual(pick(await visitor.state(), "screen", "population", "running"), ["play", population, false]);

});

visit("a phone's keyboard comes up only for a tap on the line, and takes any input method", "#screen=lab", phone, async (visitor) => {
  const { page } = visitor;
  const keyboard = () => page.evaluate(() => document.activeElement.inputMode);
  await page.setViewportSize({ width: 640, height: 360 });
  await visitor.until((state) => state.widgets.start.rect[0] > 540);
  await visitor.tap("patterns");
  await visitor.tap("kind.all");
  assert.notEqual(await keyboard(), "text");
  await page.getByRole("textbox").tap();
  assert.equal(await keyboard(), "text");
  // As an iPhone makes Korean: it takes back the last syllable, and puts in a longer one.
  await page.keyboard.insertText("도ㅌ");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("토");
  // As Android does: the last word is still being composed.
  await (await page.context().newCDPSession(page)).send("Input.imeSetComposition", { text: "리", selectionStart: 1, selectionEnd: 1 });
  await visitor.until((state) => state.typed === "도토리");
  await visitor.tap("pattern.acorn");
  await visitor.until((state) => state.preset === "acorn");
  assert.notEqual(await keyboard(), "text");
});

visit("the link picks what opens, and a solved challenge stays solved", "#challenge=lonely&lang=es", {}, async (visitor) => {
  assert.deepEqual(pick(await visitor.state(), "screen", "language"), ["challenge", "es"]);
  await visitor.page.mouse.click(...(await visitor.placeOfCell(1, 1)));
  await visitor.click("try");
  await visitor.until((state) => state.challenge.standing === "solved");
  await visitor.open("#preset=Acorn");
  assert.deepEqual(pick(await visitor.state(), "screen", "preset", "solved"), ["lab", "acorn", ["lonely"]]);
  await visitor.open("#screen=tour&challenge=<script>");
  assert.match((await visitor.state()).notice, /asks for "<script>"/);
  await visitor.open(native(["run", "--preset", "acorn", "--link"]).trim().slice(0, -9));
  assert.match((await visitor.state()).notice, /damaged or cut short/);
});

visit("a link has gliders build a word or a picture, which comes alive", "#word=Zo%C3%AB", {}, async (visitor) => {
  assert.deepEqual(pick((await visitor.state()).name, "word", "standing"), ["ZOË", "building"]);
  const dots = native(["run", "--word", "Zoë", "--json"]);
  assert.equal((await visitor.state()).name.dots, JSON.parse(dots).population / 10);
  await visitor.open(`#dots=8${"0".repeat(71)}`);
  await visitor.until((state) => state.name.standing === "built");
  await visitor.page.keyboard.press("Space");
  await visitor.until((state) => state.screen === "play");
  await visitor.page.keyboard.press("n");
  await visitor.until((state) => state.screen === "name");
  await visitor.page.keyboard.type("Al");
  await visitor.until((state) => state.name.word === "AL");
  await visitor.open("#word=%EB%AF%BC");
  assert.match((await visitor.state()).notice, /Latin letters/);
});

visit("a long jump can be canceled, and a lost context comes back", "#screen=lab", {}, async (visitor) => {
  const { page } = visitor;
  await visitor.press("t", "b", "b", "b", "r");
  const { population } = await visitor.until((state) => !state.busy && state.population > 1000);
  await visitor.press("g");
  await page.keyboard.type("1e15");
  await visitor.press("Enter");
  const cancel = Object.keys((await visitor.until((state) => Object.keys(state.widgets).some((id) => /cancel/.test(id)))).widgets);
  await visitor.click(cancel.find((id) => /cancel/.test(id)));
  assert.deepEqual(pick(await visitor.until((state) => !state.busy), "generation", "population"), [0, population]);

  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const loss = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const happens = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve, 100)));
    await Promise.all([happens("webglcontextlost"), loss.loseContext()]);
    await Promise.all([happens("webglcontextrestored"), loss.restoreContext()]);
  });
  await visitor.press("n");
  await visitor.until((state) => state.generation === 1);
  assert.ok((await page.screenshot()).length > 50_000, "the picture is blank");
});

visit("journals give the native program's results", "#screen=challenges", {}, async (visitor) => {
  const journals = ["building", "open_plane", "pickers", "running"].map((name) =>
    readFileSync(inProject(`tests/journals/${name}.journal`), "utf8"));
  const rules = ["B3/S23", "B36/S23:T100,70", "tlife", "B2/S34H:P90,60", "MAPOIiCaQ:T64,64"];
  const pastes = rules.map((rule) => `paste x = 7, y = 3, rule = ${rule} bo$3bo$2o2b3o!\nkey g\ntext 3000\nkey enter\nstate\n`);
  journals.push(`key enter\n${pastes.join("")}key 6\nkey g\ntext 1e15\nkey enter\nstate`);
  const withStates = ["345/2/4:T70,60", "LifeHistory", "R2,C5,M0,S5..9,B3..5,NC:T40,40", "WireWorld", "ForestFire:T50,30"];
  journals.push(`key enter\n${withStates.map((rule) =>
    `paste x = 7, y = 3, rule = ${rule} BA2C$3AB2A$2A2.3A!\nkey g\ntext 200\nkey enter\nstate\n`).join("")}`);
  journals.push("seed 7\nclick play\nwait 0.5\ndown 500 400\nmove 900 600\nwait 0.4\nup 900 600\nwait 1\nstate");
  // Text is measured by the browser, so what is placed by its width may differ.
  const apartFromText = (state) => ({ ...state, widgets: Object.keys(state.widgets), labels: null });
  for (const journal of journals) {
    const states = await visitor.page.evaluate((text) => vivarium.replay(text), journal);
    assert.deepEqual(states.map(apartFromText), nativeStates(journal, "--config", "/dev/null").map(apartFromText));
  }
});

visit("a drawing goes from a kiosk's QR code to the page", null, {}, async (visitor) => {
  writeFileSync(join(folder, "kiosk.toml"), `share.url = "${address}"`);
  const drawing = "version 2\nmode kiosk\nkey x\nwait 1\nclick start\ndown 600 400\nmove 760 470\nwait 0.5\nup 760 470\n";
  const [state] = nativeStates(`${drawing}click share\nwait 0.5\nshot kiosk.png\nstate`, "--config", "kiosk.toml");
  const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", join(folder, "kiosk.png")], { encoding: "utf8" }).trim();
  assert.equal(link, state.share.code);
  await visitor.page.addInitScript(() => (globalThis.requestAnimationFrame = () => 1)); // so that it is seen as it arrives
  await visitor.open(link.slice(address.length));
  assert.deepEqual(pick(await visitor.state(), "screen", "running", "population", "rule"), ["play", true, state.population, state.rule]);
});

visit("a link from release 1.1 opens in the lab", readFileSync(inProject("tests/fixtures/1.1/link.txt"), "utf8").trim().replace(/^[^#]*/, ""), {}, async (visitor) => {
  assert.equal(cellsIn(await visitor.downloadBy(() => visitor.press("Control+s"))), cellsIn(inProject("tests/fixtures/1.1/link.txt")));
});

// The cells of each of the visitor's drawings, from the newest.
async function drawingsOf(visitor) {
  await visitor.press("Shift+D");
  const { widgets } = await visitor.until((state) => state.sheet === "drawings" && !state.busy);
  const populations = [];
  for (let number = 1; widgets[`drawing.${number}`]; ++number) {
    await visitor.page.mouse.move(300, 200);
    while ((await visitor.state()).widgets[`save.${number}`].rect[3] < 20) await visitor.page.mouse.wheel(0, 100);
    await visitor.page.waitForTimeout(300);
    populations.push(JSON.parse(native(["run", await visitor.downloadBy(() => visitor.click(`save.${number}`)), "--json"])).population);
    await visitor.press("Escape"); // the sheet, and then its notice
    await visitor.press("Escape", "Shift+D");
    await visitor.until((state) => state.sheet === "drawings" && !state.busy);
  }
  await visitor.press("Escape");
  return populations;
}

visit("no drawing is lost to a paste, a lesson, a preset, a link, Play, a turn or a reload", "#screen=lab", {}, async (visitor) => {
  const { page } = visitor;
  const interruptions = [
    () => page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "20o!");
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }).then(() => visitor.until((state) => state.population === 20)),
    () => visitor.press("k", "k"),
    () => visitor.press("2"),
    () => visitor.open(native(["run", "--preset", "acorn", "--link"]).trim()),
    () => visitor.reload(),
  ];
  for (const [index, interrupt] of interruptions.entries()) {
    await visitor.press("c");
    for (let x = 0; x <= index; ++x) await page.mouse.click(...(await visitor.placeOfCell(x - 2, 0)));
    await interrupt();
  }
  await visitor.press("Shift+P", "Space");
  await page.waitForTimeout(600);
  for (const x of [20, 880]) await page.mouse.click(x, 200);
  const { population } = await visitor.state();
  await page.setViewportSize({ width: 540, height: 900 });
  assert.equal((await visitor.until((state) => state.grid[0] < state.grid[1])).population, population);
  await visitor.press("l");
  await visitor.open("");
  assert.deepEqual(await drawingsOf(visitor), [population, 5, 4, 3, 2, 20, 1]);
});

visit("what release 1.1 stored is there, and language and Access are remembered", "", {}, async (visitor) => {
  const stored = JSON.parse(readFileSync(inProject("tests/fixtures/1.1/page-storage.json"), "utf8"));
  await visitor.page.evaluate((items) => {
    Object.assign(localStorage, items);
    sessionStorage["vivarium.lab"] = "x = 3, y = 1\n3o!";
  }, stored);
  await visitor.reload();
  assert.deepEqual(await drawingsOf(visitor), [24, 24, 3]);
  await visitor.click("language");
  await visitor.click("language.ko");
  await visitor.click("access");
  await visitor.click("access.contrast");
  await visitor.open("#screen=play");
  const state = await visitor.state();
  assert.deepEqual([state.solved, state.language, state.access.contrast, state.population > 0], [["lonely"], "ko", true, true]);
});

visit("a page that is a file shares no path, and a link that cannot be copied is shown", "#preset=glider", {}, async (visitor) => {
  await visitor.press("Shift+S");
  const { share } = await visitor.until((state) => state.share);
  assert.deepEqual([share.code, share.link.slice(0, 7)], [null, "#cells="]);
  await visitor.page.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await visitor.click("share.copy");
  assert.equal(await visitor.page.locator("dialog textarea:visible").inputValue(), share.link);
  assert.equal((await visitor.state()).notice, null);
});

test("it says so when there is no WebGL 2", async () => {
  const plain = await launch("--disable-webgl2");
  const visitor = await Visitor.arrive(plain);
  const said = await visitor.page.locator("[role=alert]:visible").innerText();
  await plain.close();
  assert.match(said, /needs WebGL 2/);
});
