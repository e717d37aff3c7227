// Somebody at the built page in Chromium, and the native program to hold it against.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const patience = 60_000;

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const address = new URL("../../build-web/index.html", import.meta.url).href;
export const folder = mkdtempSync(join(tmpdir(), "vivarium-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function native(words, input) {
  return execFileSync(inProject("build/vivarium"), words, { input, stdio: "pipe", cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
}

export function nativeStates(journal, ...options) {
  return native(["replay", "-", ...options], journal).split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

export function launch(...flags) {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update",
      "--disable-sync", ...flags],
  });
}

export class Visitor {
  faults = [];

  // Small by default, since its pixels are drawn in software.
  static async arrive(browser, fragment = "", options = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ viewport: { width: 900, height: 540 }, locale: "en-US", ...options });
    const page = (visitor.page = await context.newPage());
    page.setDefaultTimeout(patience);
    page.on("console", (message) => {
      if (message.type() === "error" || /GL_INVALID|INVALID_(OP|ENUM|VALUE)/.test(message.text())) visitor.faults.push(message.text());
    });
    page.on("pageerror", (error) => visitor.faults.push(error.stack));
    context.on("request", (request) => /^(file|data|blob):/.test(request.url()) || visitor.faults.push(request.url()));
    if (fragment !== null) await visitor.open(fragment);
    return visitor;
  }

  async open(fragment, page = address) {
    await this.page.goto("about:blank");
    await this.page.goto(page + fragment);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForSelector("html:not([data-standing=loading])", { state: "attached" });
    assert.deepEqual(this.faults, []);
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  state() {
    return this.page.evaluate(() => vivarium.state());
  }

  async until(test) {
    const giveUp = Date.now() + patience;
    for (;;) {
      const state = await this.state();
      if (test(state)) return state;
      assert.deepEqual(this.faults, []);
      assert.ok(Date.now() < giveUp, `never ${test}: ${JSON.stringify({ ...state, widgets: undefined })}`);
      await this.page.waitForTimeout(50);
    }
  }

  async inPoints(pixels) {
    const density = await this.page.evaluate(() => devicePixelRatio);
    return pixels.map((pixel) => pixel / density);
  }

  async placeOf(widget) {
    const [x, y, width, height] = (await this.until((state) => state.widgets[widget]?.enabled)).widgets[widget].rect;
    assert.ok(width > 0, `${widget} is scrolled out of view`);
    return this.inPoints([x + width / 2, y + height / 2]);
  }

  async placeOfCell(x, y) {
    const { origin, cell_size: size } = await this.state();
    return this.inPoints([origin[0] + (x + 0.5) * size, origin[1] + (y + 0.5) * size]);
  }

  async click(widget) {
    await this.page.mouse.click(...(await this.placeOf(widget)));
  }

  async tap(widget) {
    await this.page.touchscreen.tap(...(await this.placeOf(widget)));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  // Gives the path of the file that it leads to.
  async downloadBy(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
