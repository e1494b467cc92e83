// Talks to the server one request at a time, so that no answer overtakes a later one.
(() => {
  "use strict";
  // The version of the files that the page last followed. Without one, it follows them afresh.
  const files = { version: null };

  let queue = Promise.resolve();
  function inTurn(job) {
    queue = queue.then(job).catch(() => {
      document.getElementById("offline").hidden = false;
      files.version = null;
    });
    return queue;
  }

  async function load(url, options) {
    const response = await fetch(url, options);
    // The text is kept, and sent again, while the site is down, closed or too busy.
    if (response.status >= 500 || [403, 429].includes(response.status))
      throw new Error(response.statusText);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  function showFault(page) {
    document.getElementById("notices").replaceChildren(...page.querySelectorAll(".warn"));
  }

  Object.assign(window.workbench, { files, inTurn, load, showFault });
})();
