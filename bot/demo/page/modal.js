// The form that a bot can show in answer to a command or a tap.

import { byId, element, showDialog } from "./dom.js";
import { markdown } from "./markdown.js";
import { encodeFile, request } from "./server.js";

const [TEXT_INPUT, TEXT_DISPLAY, FILE_UPLOAD, CHECKBOX_GROUP, CHECKBOX] = [4, 10, 19, 22, 23];
const PARAGRAPH = 2;

export function showModal({ title, fields }, context) {
  const dialog = byId("modal");
  const problem = element("p", { class: "problem", role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await request("modal", await answers(event.target));
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
    }
  };
  const form = element(
    "form",
    { onsubmit },
    element("h2", { id: "modal-title" }, title),
    fields.map((field) => drawField(field, context)),
    problem,
    element(
      "div",
      { class: "row" },
      element("button", { class: "button secondary", type: "button", onclick: () => dialog.close() }, "Cancel"),
      element("button", { class: "button primary" }, "Submit"),
    ),
  );
  showDialog(dialog, form);
}

function drawField(field, context) {
  if (field.type === TEXT_DISPLAY) return element("div", { class: "text" }, markdown(field.content, context));
  const heading = [element("b", {}, field.label), field.description && element("small", {}, field.description)];
  if (!field.options) return element("label", {}, heading, input(field));
  const type = field.type === CHECKBOX_GROUP || field.max_values > 1 ? "checkbox" : "radio";
  const required = type === "radio" && field.required;
  const choice = ({ label, value, default: checked }) =>
    element("label", {}, element("input", { type, name: field.custom_id, value, checked, required }), label);
  return element("fieldset", {}, element("legend", {}, heading), field.options.map(choice));
}

function input({ type, custom_id: name, required, ...field }) {
  if (type === CHECKBOX) return element("input", { type: "checkbox", name, checked: field.default });
  if (type === FILE_UPLOAD) return element("input", { type: "file", name, required, multiple: field.max_values > 1 });
  const limits = { minlength: field.min_length, maxlength: field.max_length };
  const tag = type === TEXT_INPUT && field.style === PARAGRAPH ? "textarea" : "input";
  const made = element(tag, { name, required, placeholder: field.placeholder, ...limits });
  made.value = field.value ?? "";
  return made;
}

async function answers(form) {
  const texts = {};
  const files = {};
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string") (texts[name] ??= []).push(value);
    else if (value.name) (files[name] ??= []).push(await encodeFile(value));
  }
  return { texts, files };
}
