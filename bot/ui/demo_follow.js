// Appended to simcord's script. An edited picture collapses while it reloads, which loses the reader's place,
// so keep the newest message in view, or the one last pressed, until the reader scrolls away.
{
  const list = document.getElementById("channel-message-list");
  let newest = null;
  let followed = null;
  list.addEventListener("click", (event) => (followed = event.target.closest(".channel-message")), true);
  for (const kind of ["wheel", "touchmove"]) {
    list.addEventListener(kind, () => (followed = null), { passive: true });
  }
  new ResizeObserver(() => {
    if (list.lastElementChild !== newest) followed = newest = list.lastElementChild;
    followed?.scrollIntoView({ block: "nearest" });
  }).observe(list);
}
