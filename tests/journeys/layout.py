"""What would make a table unusable, measured in the page."""

_FAULTS = """() => {
  const all = selector => [...document.querySelectorAll(selector)]
    .filter(element => element.getClientRects().length);
  const box = element => element.getBoundingClientRect();
  const shared = (a, b) => Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const table = box(document.getElementById('table')), page = document.documentElement;
  const faults = [];

  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight + 1) {
    faults.push('the page scrolls');
  }
  if (table.width * table.height < 0.4 * innerWidth * innerHeight) faults.push('a tiny table');
  const spots = all('#board [data-spot]:not(.held)').filter(spot => box(spot).height);
  for (const spot of spots) {
    const {left, right, top, bottom, width, height} = box(spot);
    const beyond = Math.max(
      table.left - left, right - table.right, table.top - top, bottom - table.bottom);
    if (beyond > 1) faults.push(`${spot.id} leaves the table`);
    if (spot.matches('a, button') && Math.min(width, height) < 20) {
      faults.push(`${spot.id} is too small to tap`);
    }
    for (const other of spots.slice(spots.indexOf(spot) + 1)) {
      if (!spot.contains(other) && shared(box(spot), box(other)) > 2) {
        faults.push(`${spot.id} lies on ${other.id}`);
      }
    }
  }
  for (const card of all('.column .card, .pile .card')) {
    const place = card.closest('[data-spot]');
    if (box(card).width < 12) faults.push(`a card in ${place.id} is too small to read`);
    if (box(card).bottom > box(place).bottom + 2) faults.push(`a card spills out of ${place.id}`);
  }
  return faults;
}"""
_STILL = "() => document.getAnimations().every(animation => animation.playState !== 'running')"


def layout_faults(person):
    person.wait_until(lambda: person.run(_STILL), "the pieces to stop")
    return person.run(_FAULTS)
