// What this browser remembers: `memory.get`, `getObject`, `all`, `set`, and `listen` for other
// windows.
// Firefox gives each `file:` page a storage of its own, so an export's pages all keep theirs in one
// hidden frame, memory.html.
(() => {
  // Storage may be switched off, and then there is simply nothing to remember.
  function guarded(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  // A page in the workbench's preview is only looked at, and not played.
  const isPreview = window.frameElement?.matches(".bench iframe");
  const own = {
    get: async (key) => guarded((storage) => storage.getItem(key)),
    all: async () => guarded((storage) => ({ ...storage })) ?? {},
    set: (key, value) =>
      isPreview ||
      guarded((storage) =>
        value === null ? storage.removeItem(key) : storage.setItem(key, value),
      ),
    listen: (key, listener) =>
      addEventListener("storage", (event) => event.key === key && listener(event.newValue)),
  };

  function keep() {
    addEventListener("message", async ({ data: [action, key, value], ports: [port] }) => {
      if (action === "listen") own.listen(key, (news) => port.postMessage(news));
      else port.postMessage(await own[action](key, value));
    });
  }

  function throughFrame(src) {
    const frame = Object.assign(document.createElement("iframe"), { src, hidden: true });
    const loaded = new Promise((resume) => frame.addEventListener("load", resume));
    document.body.append(frame);
    async function ask(message, listener) {
      const channel = new MessageChannel();
      channel.port1.onmessage = ({ data }) => listener(data);
      await loaded;
      frame.contentWindow.postMessage(message, "*", [channel.port2]);
    }
    return {
      get: (key) => new Promise((answer) => ask(["get", key], answer)),
      all: () => new Promise((answer) => ask(["all"], answer)),
      set: (key, value) => new Promise((done) => ask(["set", key, value], done)),
      listen: (key, listener) => ask(["listen", key], listener),
    };
  }

  // What is missing or damaged comes back empty.
  async function getObject(key) {
    try {
      return Object(JSON.parse(await memory.get(key)));
    } catch {
      return {};
    }
  }

  const script = document.currentScript;
  if (location.protocol !== "file:") window.memory = { ...own, getObject };
  else if ("keeper" in script.dataset) keep();
  else window.memory = { ...throughFrame(new URL("memory.html", script.src)), getObject };
})();
