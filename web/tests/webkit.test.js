// A short pass over each screen in a real WebKit, through its WebDriver. It needs a display.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { address, nativeStates } from "./visitor.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function eventually(what, attempt) {
  for (const giveUp = Date.now() + 120_000; Date.now() < giveUp; await pause(200)) {
    const result = await attempt().catch(() => null);
    if (result) return result;
  }
  assert.fail(`never ${what}`);
}

test("WebKit shows each screen, takes a click and keys, and computes what the native program does", async (context) => {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session = "";
  context.after(() => call(session, undefined, "DELETE").finally(() => driver.kill()));
  await eventually("a driver", () => call("status"));
  const binary = execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1"], { encoding: "utf8" }).trim();
  const alwaysMatch = { timeouts: { script: 120_000 }, "webkitgtk:browserOptions": { binary, args: ["--automation", "--geometry=900x600"] } };
  session = `session/${(await call("session", { capabilities: { alwaysMatch } })).sessionId}`;
  const run = (script, ...args) => call(`${session}/execute/sync`, { script, args });
  const until = (check) => eventually(check, async () => check(await run("return vivarium.state()")));

  await call(`${session}/url`, { url: address });
  await until((state) => state.screen === "hero");
  await run("window.faults = []; addEventListener('error', (event) => faults.push(event.message)); console.error = (text) => faults.push(text)");
  await eventually("a button", () => run("return document.querySelector('[data-id=play]') !== null"));
  const [button] = Object.values(await call(`${session}/element`, { using: "css selector", value: "[data-id=play]" }));
  await call(`${session}/element/${button}/click`, {});
  await until((state) => state.screen === "play");
  await call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: "f" })) }] });
  await until((state) => state.population > 0);

  for (const [link, screen] of [["screen=match", "play"], ["word=Hi", "name"], ["preset=acorn", "lab"], ["screen=challenges", "challenges"],
    ["challenge=adder", "challenge"], ["screen=tour", "tour"]]) {
    await run("location.hash = arguments[0]", link);
    await until((state) => state.screen === screen);
    await pause(700);
    assert.ok((await call(`${session}/screenshot`)).length > 30_000, `the picture of ${link} is blank`);
  }
  await call(`${session}/back`, {});
  await until((state) => state.screen === "challenge");

  const journal = "key enter\npaste b2o$2o$bo!\nkey g\ntext 1103\nkey enter\nstate";
  const [ours] = await run("return vivarium.replay(arguments[0])", journal);
  assert.equal(ours.population, nativeStates(journal, "--config", "/dev/null")[0].population);
  assert.deepEqual(await run("return faults"), []);
});
