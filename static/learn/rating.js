// A comment that is being written outlasts a change of language, a reload and a step back. In a
// small panel, what follows the stars is scrolled into view.
(() => {
  const key = () =>
    `comment:${JSON.parse(document.querySelector("[data-trace]").dataset.trace).key}`;
  const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

  function refill() {
    const form = document.getElementById("rating");
    reveal(document.querySelector(".rating [role=alert], .rating[role=status]"));
    if (!form) return document.querySelector(".rating") && sessionStorage.removeItem(key());
    const { comment, rating } = JSON.parse(sessionStorage.getItem(key())) ?? {};
    form.comment.value ||= comment ?? "";
    form.rating.value ||= rating ?? "";
  }

  document.addEventListener("input", ({ target: { form } }) => {
    if (form?.id !== "rating") return;
    reveal(form.querySelector("button"));
    sessionStorage.setItem(key(), JSON.stringify(Object.fromEntries(new FormData(form))));
  });
  document.addEventListener("htmx:after:swap", refill);
  refill();
})();
