// The message box, with its suggestions and its attached file. The server reads the line and suggests.

import { byId, element } from "./dom.js";
import { encodeFile, request } from "./server.js";

const NONE = { title: "", items: [], unfinished: false };
const line = byId("line");
const fileInput = byId("file");

let shown = NONE;
let shownFor = "";
let highlighted = -1;
let asking = false;
let sending = false;

export function showNotice(text) {
  byId("notice").textContent = text;
}

/** Begin a command in the box, as a click on its mention does. */
export async function startCommand(name) {
  const text = `/${name}`;
  const { items } = await request("suggest", { text }).catch(() => NONE);
  setLine(items.find((item) => item.label === text)?.line ?? `${text} `);
}

/** `send(fields)` posts the line, and resolves to whether it was taken. */
export function startComposer(send) {
  byId("composer").onsubmit = async (event) => {
    event.preventDefault();
    const [text, file] = [line.value, fileInput.files[0]];
    if (sending || !(text.trim() || file)) return;
    sending = true;
    line.value = "";
    show(NONE);
    try {
      if (await send({ text, file: file && (await encodeFile(file)) })) detach();
      else line.value ||= text;
    } catch (error) {
      line.value ||= text;
      showNotice(error.message);
    }
    sending = false;
  };
}

function setLine(text) {
  line.value = text;
  line.focus();
  line.scrollLeft = line.scrollWidth;
  onEdit();
}

function onEdit() {
  showNotice("");
  highlight(-1);
  suggest();
}

/** One request at a time: if the line changes meanwhile, ask again. */
async function suggest() {
  const text = line.value;
  if (!text.trimStart().startsWith("/")) return show(NONE);
  if (asking) return;
  asking = true;
  const answer = await request("suggest", { text }).catch(() => NONE);
  asking = false;
  if (line.value !== text) suggest();
  else if (document.activeElement === line && !byId("notice").textContent) show(answer);
}

function show(suggestions) {
  [shown, shownFor] = [suggestions, line.value];
  const option = (item, index) =>
    element(
      "div",
      { class: "option", role: "option", id: `suggestion-${index}`, onclick: () => setLine(item.line) },
      item.label,
      item.detail && element("small", {}, item.detail),
    );
  byId("suggestions-title").textContent = shown.title;
  byId("suggestion-list").replaceChildren(...shown.items.map(option));
  byId("suggestions").hidden = !shown.items.length && (shown.unfinished || !shown.title);
  byId("suggestion-list").scrollTop = 0;
  line.ariaExpanded = String(shown.items.length > 0);
  highlight(shown.unfinished && shown.items.length ? 0 : -1);
}

function highlight(index) {
  highlighted = index;
  const options = [...byId("suggestion-list").children];
  options.forEach((option, at) => (option.ariaSelected = String(at === index)));
  options[index]?.scrollIntoView({ block: "nearest" });
  line.setAttribute("aria-activedescendant", options[index]?.id ?? "");
}

function onKey(event) {
  const count = shownFor === line.value ? shown.items.length : 0;
  if (event.key === "Escape") show(NONE);
  if (!count || event.isComposing) return;
  if (event.key === "ArrowDown") highlight((highlighted + 1) % count);
  else if (event.key === "ArrowUp") highlight((Math.max(highlighted, 0) + count - 1) % count);
  else if (event.key === "Tab" && !event.shiftKey) setLine(shown.items[Math.max(highlighted, 0)].line);
  else if (event.key === "Enter" && highlighted >= 0) setLine(shown.items[highlighted].line);
  else return;
  event.preventDefault();
}

function detach() {
  fileInput.value = "";
  byId("attached").hidden = true;
}

line.oninput = onEdit;
line.onkeydown = onKey;
line.onblur = () => show(NONE);
line.onfocus = suggest;
byId("suggestions").onmousedown = (event) => event.preventDefault(); // The box keeps the focus.
byId("attach").onclick = () => fileInput.click();
byId("attached").onclick = detach;
fileInput.onchange = () => {
  byId("attached").textContent = `${fileInput.files[0]?.name} · Remove`;
  byId("attached").hidden = !fileInput.files.length;
  line.focus();
};
// A slash typed anywhere on the page starts a command.
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, textarea, dialog")) line.focus();
});
