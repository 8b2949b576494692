// What is too small, clipped or overlapping. `least` gives larger sides than 44 by selector.
(least = {}) => {
  const faults = [];
  const layer = document.querySelector(".backdrop") ?? document.querySelector(".page");
  const page = document.documentElement;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  // A pressed button sinks a little, and is measured where it rests.
  const pressed = layer.querySelector("button:active");
  const sunk = (pressed && parseFloat(getComputedStyle(pressed).translate.split(" ")[1])) || 0;
  const boxes = new Map();
  const box = (element) => {
    if (!boxes.has(element)) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const top = pressed?.contains(element) ? y - sunk : y;
      boxes.set(element, { x, y: top, width, height, left: x, top, right: x + width, bottom: top + height });
    }
    return boxes.get(element);
  };
  const all = (selector) => [...layer.querySelectorAll(selector)].filter((e) => box(e).width);
  const name = (element) => element.dataset.tap ?? element.getAttribute("class") ?? element.tagName;
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  // So that a phone need not scroll, a lane of seven or eight rows may have lower squares.
  const isTall = innerWidth < 600 && all(".lane.yellow .square").length > 24;
  if (isTall) least = { ".lane button": 35, ...least };
  for (const target of all("button:enabled, a, summary, input")) {
    const side = Math.min(box(target).width, box(target).height);
    const due = least[Object.keys(least).find((kind) => target.matches(kind))] ?? 44;
    if (side < due - 0.05) faults.push(`${name(target)} is ${side} px`);
  }
  if (page.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  // A class's code may push a landing's buttons down, and that page is for the teacher.
  if (!layer.querySelector(".table, .relay, .season, .podium, .landed:not(:has(.class-code))")) return faults;

  // On a phone a question or a moment lies over the foot of the lanes, which cannot be used then.
  const raised = innerWidth < 600 && layer.querySelector(".table .stage:has(.question, .moment)");
  const covers = (a, b) => raised && raised.contains(a) !== raised.contains(b);
  const nests = (a, b) => a.contains(b) || b.contains(a);
  const scroller = layer.matches(".backdrop") ? layer : page;
  if (scroller.scrollHeight > innerHeight) faults.push("it scrolls");
  for (const kinds of [
    "button, .earned, .prize, .message p, .show > .pictures, .figure > :not(.cheer)",
    ".lane, .rack, .stage, .table .bar, .notice",
    ".tool, .choices > *, h1:not(.unseen), .won-row, .jumpers, .length, .result, .podium, .shelf, .place b",
  ]) {
    all(kinds).forEach((part, place, parts) => {
      if (!inside(box(part), screen)) faults.push(`${name(part)} is clipped`);
      const met = parts.slice(0, place).filter((other) => meet(box(part), box(other)) && !covers(part, other) && !nests(part, other));
      faults.push(...met.map((other) => `${name(part)} meets ${name(other)}`));
    });
  }
  const [clue, bubble] = [all(".message p")[0], all(".show:not(.due)")[0]];
  if (clue && bubble && box(bubble).top - box(clue).bottom < 2) faults.push("the clue touches the bubble");
  const held = ":is(.rack, .lane, .stage) button, .rack .card, .message > *, .stage .pictures:not(.cheer) > *";
  for (const part of all(held)) {
    const holder = part.closest(".rack, .lane, .stage, .message, .show, .figure, .moment");
    // A sign's line is taller than its ink.
    const ink = part.matches("span") ? new DOMRect(box(part).x, box(holder).y, box(part).width, 1) : box(part);
    if (!inside(ink, box(holder))) faults.push(`${name(part)} sticks out`);
  }
  for (const [kind, holder] of [[".counters", ".figure"], [".leaps p > b", "p"], [".medals .medal", ".won-row, .result"]]) {
    const out = all(kind).filter((part) => !inside(box(part), box(part.closest(holder))));
    faults.push(...out.map((part) => `${name(part)} sticks out`));
  }
  return faults;
}
