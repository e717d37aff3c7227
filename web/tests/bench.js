// The web page's figures of docs/performance.md.
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Visitor, folder, inProject, launch, native } from "./visitor.js";

async function bestOf(times, work) {
  let best = Infinity;
  for (let turn = 0; turn < times; ++turn) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

function report(measure, value, floor, goal) {
  console.log(`${measure.padEnd(66)}${value.toPrecision(3).padStart(8)}  floor ${floor}, goal ${goal}`);
}

// Of the page's own work for a frame, which leaves out the browser's drawing in software.
async function longestFrame(visitor, seconds) {
  return visitor.page.evaluate(async (time) => {
    const plain = requestAnimationFrame;
    let longest = 0;
    globalThis.requestAnimationFrame = (work) =>
      plain((now) => {
        const start = performance.now();
        work(now);
        longest = Math.max(longest, performance.now() - start);
      });
    await new Promise((resolve) => setTimeout(resolve, 1000 * time));
    globalThis.requestAnimationFrame = plain;
    return longest;
  }, seconds);
}

const browser = await launch();
const visitor = await Visitor.arrive(browser, "#screen=lab");
report("The page's size, in MB", statSync(inProject("build-web/index.html")).size / 1e6, 4, 3);

native(["run", "--random", "0.28", "--seed", "1", "--grid", "1024x1024", "--edges", "wrap", "--output", "torus.rle"]);
native(["run", "torus.rle", "--edges", "open", "--output", "open.rle"]);
const golly = (to) => bestOf(5, () => execFileSync("bgolly", ["-q", "-q", "-m", to, "-i", "1000", join(folder, "open.rle")]));
const soup = readFileSync(join(folder, "torus.rle"), "utf8").replaceAll("\n", "\\n");
// Two long jumps differ by only their stepping.
const ours = (to) => bestOf(5, () => visitor.page.evaluate((text) => vivarium.replay(text), `key enter\npaste ${soup}\nkey g\ntext ${to}\nkey enter`));
const thousand = ((await ours(16384)) - (await ours(8192))) / 8.192;
report("1024x1024 torus, against QuickLife on the open plane", ((await golly("1000")) - (await golly("0"))) / thousand, 7, 12);

for (const [name, ...keys] of [["a 3072x1728 torus", "t", "b", "b", "b", "b", "b", "r"], ["the open plane", "u", "Shift+L"]]) {
  await visitor.open("#screen=lab");
  await visitor.press(...keys);
  if (keys.includes("u")) {
    await visitor.click("rule.seeds");
    await visitor.press("Escape", "r");
  }
  await visitor.until((state) => !state.busy);
  await visitor.press("g");
  await visitor.page.keyboard.type("1e9");
  await visitor.press("Enter");
  report(`The longest frame of a long jump on ${name}, in ms`, await longestFrame(visitor, 10), 100, 16);
}
await visitor.leave();
await browser.close();
