// Builds the page's elements. Strings always become text nodes, so nobody's text is ever read as HTML.

export const byId = (id) => document.getElementById(id);

/** An element. `onclick` and the like add listeners. Attributes and children that are null or false are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined && value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

export function avatar(name) {
  if (name === "Parlor") return element("img", { class: "avatar", src: "icon.svg", alt: "" });
  return element("span", { class: "avatar", "data-name": name, "aria-hidden": "true" }, name[0]);
}

/** Replace an element's children. Keyboard focus stays on the child with the same `data-key`. */
export function refill(parent, children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...children);
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** Show a dialog, which a tap outside it closes. */
export function showDialog(dialog, ...children) {
  dialog.replaceChildren(...children);
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  dialog.showModal();
}
