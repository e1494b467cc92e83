// A page of a class asks each second whether it is out of date.
(() => {
  const PATIENCE = 5000;
  const on = (type, listener) => document.addEventListener(type, listener);
  const state = () => document.querySelector("[data-step]")?.dataset ?? {};
  const offline = () => document.getElementById("offline");

  let requests = 0;
  let isUnderWay = false;
  on("htmx:before:request", () => {
    requests += 1;
    isUnderWay = true;
  });
  on("htmx:finally:request", () => {
    isUnderWay = false;
  });

  async function poll() {
    const [url, seen, waiting] = [state().poll, requests, new AbortController()];
    if (!url || isUnderWay) return;
    const timer = setTimeout(() => waiting.abort(), PATIENCE);
    try {
      const response = await fetch(url, { signal: waiting.signal });
      const text = await response.text();
      offline().hidden = response.status < 500;
      // A reply that crossed with a request of the reader's own may be the older of the two.
      if (seen !== requests || url !== state().poll || response.status === 204) return;
      if (response.ok) {
        // A pupil's address names a step and its presses, which a reload must not bring back.
        if (!state().window) history.replaceState(history.state, "", response.url.split("?")[0]);
        await morphTo(text);
      } else if (response.status < 500) location.reload();
    } catch {
      offline().hidden = false;
    } finally {
      clearTimeout(timer);
    }
  }

  async function keepPolling() {
    if (!document.hidden || state().window) await poll();
    setTimeout(keepPolling, 1000);
  }

  if (state().poll) setTimeout(keepPolling, 1000);
  on("visibilitychange", () => document.hidden || poll());
})();
