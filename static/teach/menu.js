// The presenter's menu closes once it is used or left, and opens the notes as a small window.
(() => {
  const close = () => document.querySelector("#menu-box").removeAttribute("open");

  document.addEventListener("keydown", ({ code }) => code === "Escape" && close(), true);
  document.addEventListener("click", (event) => {
    const { target } = event;
    if (target.closest("#menu .item") || !target.closest("#menu-box")) close();
    const notes = target.closest("[data-popup]");
    if (notes && open(notes.href, "notes", "popup,width=640,height=760")) event.preventDefault();
  });
})();
