// Copies a link. `navigator.clipboard` is missing on plain HTTP, which is what a home network has.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("#copy, #link")) return;
  const [link, copied] = ["link", "copied"].map((id) => document.getElementById(id));
  link.select();
  if (target.closest("#copy") && document.execCommand("copy")) {
    copied.textContent = copied.dataset.words;
  }
});
