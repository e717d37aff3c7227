// What a kiosk needs of a browser: the time of day, all of the screen, and that it stays lit.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === (lock !== null) || !navigator.wakeLock) return;
  void lock?.then((held) => held?.release());
  lock = awake ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

/** @param {Program} program */
export function runKiosk(program) {
  let toldMinute = -1;
  const tellTime = () => {
    const now = new Date();
    const minute = 60 * now.getHours() + now.getMinutes();
    if (minute !== toldMinute) program.setClock(now.getFullYear(), now.getMonth() + 1, now.getDate(), minute);
    toldMinute = minute;
  };
  tellTime();
  setInterval(tellTime, 1000);
  void navigator.storage?.persist?.().catch(() => false);
  // A browser gives its screen only after a touch, and takes its lock back whenever the page is hidden.
  addEventListener("pointerup", () => {
    if (document.fullscreenEnabled && !document.fullscreenElement) document.documentElement.requestFullscreen().catch(() => false);
  });
  document.addEventListener("visibilitychange", () => keepAwake(false));
  addEventListener("pagehide", () => program.finish());
}
