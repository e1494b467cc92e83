// A comment that is being written outlasts a change of language, a reload and a step back.
(() => {
  const key = () => `comment:${document.querySelector("[data-step]")?.dataset.lesson}`;

  function refill() {
    const form = document.getElementById("rating");
    if (!form) return document.querySelector(".rating") && sessionStorage.removeItem(key());
    const { comment, rating } = JSON.parse(sessionStorage.getItem(key())) ?? {};
    form.comment.value ||= comment ?? "";
    form.rating.value ||= rating ?? "";
  }

  document.addEventListener("input", ({ target: { form } }) => {
    if (form?.id !== "rating") return;
    sessionStorage.setItem(key(), JSON.stringify(Object.fromEntries(new FormData(form))));
  });
  document.addEventListener("htmx:after:swap", refill);
  refill();
})();
