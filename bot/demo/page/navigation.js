// The sidebar of channels, the header and the switch between people.

import { avatar, byId, element, refill } from "./dom.js";

const MARKS = { channel: "#", thread: "", direct: "@" };

export function drawNavigation(view, { openChannel, switchPerson }) {
  const current = view.channels.find((each) => each.id === view.channel);
  const entry = (channel) =>
    element(
      "button",
      {
        class: `entry ${channel.kind}${channel.unread ? " unread" : ""}`,
        "aria-current": channel === current && "page",
        "data-key": channel.id,
        title: channel.name,
        onclick: () => openChannel(channel.id),
      },
      channel.kind === "direct" && avatar(channel.name),
      element("span", { class: "name" }, channel.name),
      badge(channel.pings),
    );
  const listed = view.channels.filter((each) => each.kind !== "thread" || !each.empty || each === current);
  refill(byId("channels"), [
    element("h2", {}, "Channels"),
    ...listed.filter((each) => each.kind !== "direct").map(entry),
    element("h2", {}, `${view.person}’s direct messages`),
    ...listed.filter((each) => each.kind === "direct").map(entry),
  ]);

  const person = ({ name, pings }) =>
    element(
      "button",
      { "aria-pressed": String(name === view.person), "data-key": name, onclick: () => switchPerson(name) },
      avatar(name),
      element("span", { class: "name" }, name),
      badge(pings),
    );
  refill(byId("people"), [element("span", { class: "caption" }, "Play as"), ...view.people.map(person)]);

  const pings = view.people.find((each) => each.name === view.person).pings;
  const title = `${MARKS[current.kind]}${current.name}`;
  byId("open-sidebar").replaceChildren(badge(pings) || "");
  byId("title").textContent = title;
  byId("line").placeholder = `Type / for commands, as ${view.person}`;
  document.title = `${pings ? `(${pings}) ` : ""}${title} · Parlor`;
}

function badge(pings) {
  return pings > 0 && element("span", { class: "badge", title: "Unread pings" }, String(pings));
}

/** On a phone the sidebar slides over the messages. */
export function setSidebarOpen(open) {
  const hadFocus = byId("sidebar").contains(document.activeElement);
  const wasOpen = document.body.classList.contains("sidebar-open");
  document.body.classList.toggle("sidebar-open", open);
  byId("open-sidebar").ariaExpanded = String(open);
  if (open) byId("sidebar").querySelector("[aria-current]")?.focus();
  else if (wasOpen && hadFocus) byId("open-sidebar").focus();
}

byId("open-sidebar").onclick = () => setSidebarOpen(true);
byId("shade").onclick = () => setSidebarOpen(false);
byId("sidebar").addEventListener("keydown", (event) => event.key === "Escape" && setSidebarOpen(false));
