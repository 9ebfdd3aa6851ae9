// Dragging a card by finger, pen or mouse. The browser's own drag and drop leaves fingers out.

const SLOP = 10;

/** Where in the row a point falls, not counting the dragged card; null if it is outside. */
function placeAt(row, dragged, x, y) {
  const edge = row.getBoundingClientRect();
  if (y < edge.top - 4 * SLOP || y > edge.bottom + 2 * SLOP) return null;
  const others = [...row.querySelectorAll(".slot")].filter((slot) => !slot.contains(dragged));
  const boxes = others.map((slot) => slot.getBoundingClientRect());
  const line = Math.min(Math.max(y, boxes[0]?.top ?? y), boxes.at(-1)?.bottom ?? y);
  const index = boxes.filter((box) => line > box.bottom || (line >= box.top && x > box.left + box.width / 2)).length;
  return { index, next: others[index] };
}

/** A `pointerdown` handler. `onDrop` gets the card's new place in the row, or null. */
export function dragging(findRow, onDrop) {
  return (down) => {
    if (down.button !== 0) return;
    const handle = down.currentTarget;
    const card = handle.closest(".tile");
    const row = findRow();
    const listeners = new AbortController();
    let ghost = null;
    let place = null;

    function mark(found) {
      place?.next?.classList.remove("makes-room");
      place = found;
      place?.next?.classList.add("makes-room");
      row.classList.toggle("over", place !== null);
    }

    function follow({ clientX, clientY }) {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!ghost && Math.hypot(x, y) < SLOP) return;
      ghost ??= lift(card);
      ghost.style.translate = `${x}px ${y}px`;
      mark(placeAt(row, card, clientX, clientY));
    }

    function finish(event) {
      listeners.abort();
      if (!ghost) return;
      const index = place?.index ?? null;
      mark(null);
      ghost.remove();
      card.classList.remove("lifted");
      // The click that follows a drag is not a tap.
      const swallow = (click) => click.stopPropagation();
      handle.addEventListener("click", swallow, { capture: true });
      setTimeout(() => handle.removeEventListener("click", swallow, { capture: true }));
      if (event.type === "pointerup") onDrop(index);
    }

    handle.setPointerCapture(down.pointerId);
    for (const [type, listener] of Object.entries({ pointermove: follow, pointerup: finish, pointercancel: finish })) {
      const own = (event) => event.pointerId === down.pointerId && listener(event);
      addEventListener(type, own, { signal: listeners.signal });
    }
  };
}

function lift(card) {
  const { left, top, width, height } = card.getBoundingClientRect();
  const ghost = card.cloneNode(true);
  ghost.classList.add("ghost");
  ghost.inert = true;
  for (const [name, value] of Object.entries({ left, top, width, height })) ghost.style[name] = `${value}px`;
  card.closest(".game").append(ghost);
  card.classList.add("lifted");
  return ghost;
}
