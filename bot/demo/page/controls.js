// Buttons and selects. A select keeps no value: each pick is sent, even if it equals the last one.

import { byId, element, showDialog } from "./dom.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
const DOUBLE_TAP_MS = 400;

/** `use(customId, values)` sends the tap or pick, and resolves when the bot has acknowledged it. */
export function controlRow(controls, use) {
  const draw = (control) => (control.type === BUTTON ? button(control, use) : select(control, use));
  return element("div", { class: "row" }, controls.map(draw));
}

const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

function button(control, use) {
  if (control.url) {
    const href = /^https?:/.test(control.url) && control.url;
    return element("a", { class: "button secondary", href, target: "_blank", rel: "noreferrer" }, caption(control));
  }
  const onclick = async () => {
    if (made.ariaBusy) return;
    made.ariaBusy = "true";
    await use(control.custom_id);
    setTimeout(() => (made.ariaBusy = null), DOUBLE_TAP_MS);
  };
  const made = element(
    "button",
    { class: `button ${STYLES[control.style]}`, "data-key": control.custom_id, disabled: control.disabled, onclick },
    caption(control),
  );
  return made;
}

function select(control, use) {
  const chosen = control.options.filter((option) => option.default).map(caption).join(", ");
  const onclick = () => openMenu(made, control, (values) => use(control.custom_id, values));
  const made = element(
    "button",
    { class: "select", "aria-haspopup": "menu", "data-key": control.custom_id, disabled: control.disabled, onclick },
    element("span", {}, chosen || control.placeholder || "Make a selection"),
  );
  return made;
}

function openMenu(anchor, { options, placeholder, min_values: least = 1, max_values: most = 1 }, send) {
  const menu = byId("menu");
  const finish = (values) => {
    menu.close();
    send(values);
  };
  const ticked = () => items.filter((item) => item.ariaChecked === "true").map((item) => item.value);
  const checkCount = () => (done.disabled = ticked().length < least || ticked().length > most);
  const pick = ({ currentTarget: item }) => {
    if (most === 1) return finish([item.value]);
    item.ariaChecked = String(item.ariaChecked !== "true");
    checkCount();
  };
  const items = options.map((option) =>
    element(
      "button",
      {
        class: "option",
        role: most === 1 ? "menuitem" : "menuitemcheckbox",
        "aria-checked": most > 1 && String(Boolean(option.default)),
        value: option.value,
        onclick: pick,
      },
      caption(option),
      option.description && element("small", {}, option.description),
    ),
  );
  const done = element("button", { class: "button primary", onclick: () => finish(ticked()) }, "Done");
  checkCount();
  const onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    items.at((items.indexOf(document.activeElement) + step) % items.length).focus();
  };
  showDialog(menu, element("div", { role: "menu", "aria-label": placeholder, onkeydown }, items, most > 1 && done));
  placeBeside(menu, anchor.getBoundingClientRect());
}

/** Below the select if there is room, or else as low as it fits. A phone's style sheet ignores this. */
function placeBeside(menu, { left, bottom, width }) {
  menu.style.setProperty("--left", `${left}px`);
  menu.style.setProperty("--width", `${width}px`);
  menu.style.setProperty("--top", `${Math.max(8, Math.min(bottom + 4, innerHeight - menu.offsetHeight - 8))}px`);
}
