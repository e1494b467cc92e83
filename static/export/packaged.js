// In a SCORM package, this stands in for `common/memory.js`. A page tells the launcher around it
// what it shows, and is told the progress so far. The browser itself stores nothing.
(() => {
  if (parent === window) location.replace("../index.html");

  const progress = new Promise((answer) => {
    const page = document.querySelector("[data-trace]")?.dataset;
    if (!page) return answer({});
    const reply = location.hash.match(/^#why-\d+$/) ?? "";
    const file = `pages/${location.pathname.split("/").pop()}${reply}`;
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => {
      window.skippedTask = data.skipped && `../${data.skipped}`;
      answer(data);
    };
    const news = { index: Number(page.index), trace: JSON.parse(page.trace), file };
    parent.postMessage(news, "*", [channel.port2]); // As files, the two have no common origin.
  });

  window.memory = {
    get: async () => null,
    getObject: async (key) => (await progress)[key.split(":")[0]] ?? {},
    set: () => {},
  };
})();
