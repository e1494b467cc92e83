// A browser's own lazy loading looks so far ahead that a phone would fetch every game's picture.
for (const cover of document.querySelectorAll(".cover")) {
  const reveal = (seen) => seen.at(-1).isIntersecting && cover.classList.add("near");
  new IntersectionObserver(reveal, { rootMargin: "200px" }).observe(cover);
}
