// Keeps a page up to date by long polling: the server holds `data-poll` until something changes.
(() => {
  const WAIT = 5000; // Short, because a poll on a Wi-Fi that has gone silent never fails by itself.
  const PATIENCE = 5000;
  const REST = 1000; // The least time from one poll to the next, unless the page has moved on.
  const MOST_HOLDING = 3; // A browser has six connections to a host, for all its windows.
  const on = (type, listener) => document.addEventListener(type, listener);
  const state = () => document.querySelector("[data-step]")?.dataset ?? {};
  const isGame = () => "remote" in state();

  let underWay; // The poll: its `url`, whether it `isHeld`, and its `control`.
  let resting;
  const presses = new Set(); // The reader's own requests that are under way.
  let isOffline = false;

  // Each window tells the others when it takes up a connection. The rest ask once a second.
  const windows = new BroadcastChannel("held polls");
  const me = Math.random();
  const heard = new Map();
  const isRecent = (time) => performance.now() - time < WAIT + REST;
  const isCrowded = () => [...heard.values()].filter(isRecent).length >= MOST_HOLDING;
  windows.onmessage = ({ data }) => {
    heard.set(data, performance.now());
    if (underWay?.isHeld && isCrowded()) restart();
  };

  // A note about a press that failed is not ours to hide, unless the connection had failed too.
  function setOffline(now) {
    if (now || isOffline) document.getElementById("offline").hidden = !now;
    isOffline = now;
  }

  async function ask({ url, isHeld, control }) {
    const timer = setTimeout(() => control.abort(), PATIENCE + (isHeld ? WAIT : 0));
    const headers = isHeld ? { Prefer: `wait=${WAIT / 1000}` } : {};
    try {
      // Without `no-store`, windows that ask the same address would wait in turn for the cache.
      const response = await fetch(url, { headers, signal: control.signal, cache: "no-store" });
      return { response, text: await response.text() };
    } catch {
      return {};
    } finally {
      clearTimeout(timer);
    }
  }

  // A class goes on from one game's lesson to another's, or to a real game.
  function needsOtherFiles(text) {
    const { head } = new DOMParser().parseFromString(text, "text/html");
    const files = (root) =>
      [...root.querySelectorAll(":scope > [rel=stylesheet], :scope > script[src]")]
        .map((file) => file.getAttribute("href") ?? file.getAttribute("src"))
        .join();
    return files(head) !== files(document.head);
  }

  async function show(response, text) {
    if (!response.ok) return location.reload();
    if (needsOtherFiles(text)) return location.replace(response.url.split("?")[0]);
    // A pupil's address names a step and its presses, which a reload must not bring back.
    if (!state().window) history.replaceState(history.state, "", response.url.split("?")[0]);
    await morphTo(text);
  }

  async function poll() {
    const [url, began] = [state().poll, performance.now()];
    // A hidden game goes on, since its title tells whose turn it is. So does a teacher's window,
    // since it may still be on the projector.
    const isHidden = document.hidden && !isGame();
    if (!url || presses.size || (isHidden && !state().window)) return;
    // After a failure it is not held, so that the note goes as soon as the server answers.
    const isHeld = !(isHidden || isOffline || isCrowded());
    if (isHeld) windows.postMessage(me);
    const mine = { url, isHeld, control: new AbortController() };
    underWay = mine;
    const { response, text } = await ask(mine);
    if (underWay !== mine) return;
    underWay = null;
    setOffline(!response || response.status >= 500);
    // A reply that crossed with a press of the reader's own may be the older of the two.
    if (!isOffline && response.status !== 204 && !presses.size) await show(response, text);
    if (url === state().poll) pollAfter(began + REST - performance.now());
    else pollAfter(0);
  }

  function pollAfter(milliseconds) {
    clearTimeout(resting);
    resting = setTimeout(() => underWay || poll(), milliseconds);
  }

  function restart() {
    underWay?.control.abort();
    underWay = null;
    pollAfter(0);
  }

  // A pupil's press leaves the poll open, which saves a connection. If the page that it leads to
  // has the same poll, any reply still to come is newer than the press. Anybody else's press would
  // wake their own poll, and have one page drawn twice.
  function beginPress(press) {
    presses.add(press);
    if (state().window || isGame()) restart();
  }
  function endPress(press) {
    presses.delete(press);
    if (underWay?.url !== state().poll) restart();
  }
  on("htmx:before:request", ({ detail }) => beginPress(detail.ctx));
  on("htmx:finally:request", ({ detail }) => endPress(detail.ctx));
  on("htmx:before:swap", (event) => {
    const { text, response, unasked } = event.detail.ctx;
    if (unasked || !needsOtherFiles(text)) return;
    event.preventDefault();
    location.assign(response.raw.url);
  });
  // For a request that a script makes itself: no page arrives until its promise has settled.
  window.asPress = (promise) => {
    beginPress(promise);
    return promise.finally(() => endPress(promise));
  };

  // A form that htmx leaves alone leads away. A reply that came now would cut that short.
  on("submit", ({ defaultPrevented, target }) => defaultPrevented || beginPress(target));

  // A phone that wakes, or joins another network, may have lost the connection unawares.
  on("visibilitychange", restart);
  for (const type of ["online", "offline"]) addEventListener(type, restart);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    presses.clear();
    restart();
  });
  poll();
})();
