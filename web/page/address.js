// The browser's history: its address follows the screen, and Back, Forward and links lead the exhibit.
//
// An entry that the page has made has a state, and so is a place to come back to. One without is a link that was followed.
// A sheet gets a spare entry, so that Back closes it. If it closes otherwise, the next place takes that entry.

/** @typedef {{ detail: string, isSpare: boolean }} Entry */

const pause = 400; // in milliseconds between rewrites, of which Safari allows 100 in 30 seconds
const isInAFrame = window !== parent; // the history is then the outer page's too
/** @type {Wishes | undefined} */
let shown;
let isArriving = true;
let rewrittenAt = -pause;
let timer = 0;

/** @returns {Entry | null} */
const presentEntry = () => history.state;
let wasSpare = presentEntry()?.isSpare ?? false;

/** @returns {[parts: [string, string][], isBack: boolean]} */
export function arrival() {
  return [[...new URLSearchParams(`${location.hash.slice(1)}&${presentEntry()?.detail ?? ""}`)], presentEntry() !== null];
}

/** @param {"pushState" | "replaceState"} how @param {boolean} isSpare */
function write(how, isSpare) {
  clearTimeout(timer);
  timer = 0;
  if (!shown) return;
  rewrittenAt = performance.now();
  wasSpare = isSpare;
  const address = location.href.replace(/#.*/s, "") + (shown.link && `#${shown.link}`);
  try {
    history[isInAFrame ? "replaceState" : how]({ detail: shown.detail, isSpare }, "", address);
  } catch (error) {
    console.warn(error); // as in a sandboxed frame
  }
}

const catchUp = () => timer && write("replaceState", wasSpare);

/** @param {Wishes} next */
export function followScreen(next) {
  if (next.mode !== "desk" || !next.isSettled || location.hash === "#licenses") return;
  const last = shown;
  const isElsewhere = next.place !== last?.place;
  if (isElsewhere || next.hasSheet !== last?.hasSheet) catchUp();
  shown = next;
  if (isArriving) {
    isArriving = false;
    write("replaceState", wasSpare);
  } else if (isElsewhere) {
    write(wasSpare ? "replaceState" : "pushState", false);
  } else if (next.hasSheet && !wasSpare) {
    write("pushState", true);
  } else if (next.link !== last?.link || next.detail !== last.detail) {
    clearTimeout(timer);
    timer = window.setTimeout(catchUp, rewrittenAt + pause - performance.now());
    if (performance.now() >= rewrittenAt + pause) catchUp();
  }
}

/** @param {Program} program */
export function followHistory(program) {
  addEventListener("beforeunload", catchUp);
  addEventListener("popstate", () => {
    clearTimeout(timer);
    timer = 0;
    if (location.hash === "#licenses") return;
    if (/[#&](mode=|screen=ambient)/i.test(location.hash)) return location.reload();
    const entry = presentEntry();
    const leavesSpare = wasSpare && entry !== null && !entry.isSpare && isSamePlace();
    wasSpare = entry?.isSpare ?? false;
    isArriving = true;
    if (!leavesSpare) return program.followLink(...arrival());
    const hadSheet = shown?.hasSheet;
    program.closeSheet();
    if (!hadSheet) history.back();
  });
}

// Whether the address is one of the screen that is up. The lab has several.
function isSamePlace() {
  const [first] = location.hash.slice(1).split("&");
  return shown?.place === (/^(preset|cells)=/.test(first) ? "screen=lab" : first.replace(/^lang=.*/, ""));
}
