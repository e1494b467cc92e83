// The presenter fills the screen from its menu, or at a clicker's start button (F5).
(() => {
  const page = document.documentElement;
  // Nicety: Safari 15 has it under a prefix.
  const isFull = () => Boolean(document.fullscreenElement ?? document.webkitFullscreenElement);
  // Nicety: likewise.
  const enter = () => (page.requestFullscreen ?? page.webkitRequestFullscreen)?.call(page);
  // Nicety: likewise.
  const leave = () => (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);

  document.addEventListener("keydown", ({ code, altKey, ctrlKey, metaKey }) => {
    if (code === "F5" && !(altKey || ctrlKey || metaKey || isFull())) enter();
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-fullscreen]")) (isFull() ? leave : enter)();
  });
})();
