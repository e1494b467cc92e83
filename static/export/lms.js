// One visit to a SCORM 1.2 LMS. `window.lms` is null if there is none, or it will not begin one.
(() => {
  function apiAbove(start) {
    for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // A window of another site, which may itself lie in the LMS's.
      }
    }
    return null;
  }

  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(top.opener);

  // An LMS answers with strings. It may throw instead, once its own window has been closed.
  function call(method, ...values) {
    try {
      return String(api[method](...values) ?? "");
    } catch {
      return "";
    }
  }

  window.lms = null;
  if (!api || call("LMSInitialize", "") !== "true") return;

  const get = (name) => call("LMSGetValue", `cmi.${name}`);
  const set = (name, value) => call("LMSSetValue", `cmi.${name}`, `${value}`) === "true";
  const isLooking =
    ["review", "browse"].includes(get("core.lesson_mode")) || get("core.credit") === "no-credit";

  function sessionTime() {
    const seconds = Math.floor(performance.now() / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    return parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  }

  // Each says whether the LMS took it all.
  function write(values) {
    // Without "suspend", even after the end, an LMS may forget the first attempts.
    const all = { ...values, "core.exit": "suspend", "core.session_time": sessionTime() };
    return Object.entries(all).filter(([name, value]) => !set(name, value)).length === 0;
  }
  const commit = () => call("LMSCommit", "") === "true";

  // Left as "not attempted", a lesson is taken to be completed when the visit ends.
  if (["", "not attempted"].includes(get("core.lesson_status"))) {
    set("core.lesson_status", isLooking ? "browsed" : "incomplete");
  }

  addEventListener("pagehide", () => {
    if (!isLooking) write({});
    call("LMSFinish", "");
  });
  // Back may bring this page out of the browser's memory, with its visit over.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  window.lms = { get, write, commit, isLooking };
})();
