// The list of messages. It redraws only those that changed, and keeps the one that matters in view.

import { byId, element } from "./dom.js";
import { drawMessage } from "./message.js";

const NEAR_END_PX = 60;
const MOSTLY_TEXT = 0.45;
const EMPTY = "Nothing here yet. Type / to see the commands.";
const EMPTY_DIRECT = "Only you and Parlor see this chat. Try /learn, /play against a computer, or /games.";
const scroller = byId("scroller");
const list = byId("messages");

/** By message id, its element and the JSON that it was drawn from. */
let drawn = new Map();
let shownPlace = "";
/** The id of the message to keep in view, or null while the reader is looking further up. */
let followed = null;
let expectingAnswer = false;
let keyboardInUse = false;

/** Keep a message in view as it changes, and then the next one to arrive. */
export function followAnswer(messageId) {
  followed = messageId ?? [...drawn.keys()].at(-1);
  expectingAnswer = true;
}

export function drawTimeline(view, context) {
  const place = `${view.person}/${view.channel}`;
  const moved = place !== shownPlace;
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  const hadFocus = list.contains(document.activeElement);
  const before = drawn;
  shownPlace = place;
  drawn = new Map(view.messages.map((message) => [message.id, reuseOrDraw(message, before, context)]));

  const nodes = new Set([...drawn.values()].map((each) => each.node));
  for (const child of [...list.children]) if (!nodes.has(child)) child.remove();
  [...nodes].forEach((node, index) => list.children[index] === node || list.insertBefore(node, list.children[index]));
  const direct = view.channels.some((each) => each.id === view.channel && each.kind === "direct");
  if (!nodes.size) list.append(element("p", { class: "empty" }, direct ? EMPTY_DIRECT : EMPTY));

  const newest = view.messages.at(-1)?.id;
  const arrived = newest && !before.has(newest);
  if (moved || (arrived && (wasAtEnd || expectingAnswer || followed))) followed = newest;
  if (arrived) expectingAnswer = false;
  showFollowed();
  if (hadFocus && (!list.contains(document.activeElement) || (arrived && keyboardInUse))) {
    drawn.get(followed)?.node.focus({ preventScroll: true });
  }
}

function reuseOrDraw(message, before, context) {
  const thread = context.channels.find((each) => each.id === message.id);
  const source = JSON.stringify([message, thread?.name]);
  const old = before.get(message.id);
  return old?.source === source ? old : { source, node: drawMessage(message, context) };
}

/** A message too tall for the screen shows its start if it is mostly text, or else its picture and controls. */
function showFollowed() {
  const node = drawn.get(followed)?.node;
  if (!node) return;
  const room = scroller.clientHeight;
  const textHeight = [...node.querySelectorAll(".text")].reduce((sum, each) => sum + each.offsetHeight, 0);
  if (node.offsetHeight <= room) node.scrollIntoView({ block: "nearest" });
  else node.scrollIntoView({ block: textHeight > room * MOSTLY_TEXT ? "start" : "end" });
}

// Any scrolling by the reader ends the following, until they act or return to the end.
for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  scroller.addEventListener(
    kind,
    () => {
      followed = null;
      keyboardInUse = kind === "keydown";
    },
    { passive: true },
  );
}
new ResizeObserver(showFollowed).observe(scroller);
