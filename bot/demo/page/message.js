// Draws one message in Discord's order: text, files, embeds, controls.

import { controlRow } from "./controls.js";
import { avatar, byId, element, showDialog } from "./dom.js";
import { inline, markdown } from "./markdown.js";

export function drawMessage(message, context) {
  const time = new Date(message.time).toLocaleTimeString(undefined, { hour: "2-digit", minute: "2-digit" });
  const embedded = message.embeds.flatMap((each) => [each.image?.url, each.thumbnail?.url]);
  const files = message.files.filter((file) => !embedded.some((url) => isAddressOf(url, file)));
  const thread = context.channels.find((each) => each.id === message.id);
  const article = element(
    "article",
    { class: "message", tabindex: -1, "data-id": message.id },
    message.command &&
      element("div", { class: "used" }, `${message.user} used `, element("span", {}, `/${message.command}`)),
    avatar(message.author),
    element(
      "div",
      { class: "byline" },
      element("b", {}, message.author),
      message.bot && element("span", { class: "tag" }, "APP"),
      element("span", { class: "when" }, time),
    ),
    element(
      "div",
      { class: "body" },
      message.loading && element("p", { class: "thinking" }, `${message.author} is thinking…`),
      message.content && element("div", { class: "text" }, markdown(message.content, context)),
      files.map((file) => (file.width ? picture(file) : download(file))),
      message.embeds.map((each) => embed(each, message.files, context)),
      message.rows.map((row) => controlRow(row, (id, values) => context.useControl(message.id, id, values))),
      thread && threadCard(thread, context),
      message.private && privateNote(() => context.dismiss(message.id)),
    ),
  );
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pinged);
  return article;
}

const isAddressOf = (url, file) => url?.endsWith(`/${file.name}`);

function picture({ url, name, alt, width, height }) {
  const image = element("img", { src: url, alt: alt ?? name, width, height, loading: "lazy" });
  const zoom = () => {
    const close = () => byId("zoom").close();
    const save = element("a", { href: url, download: name }, `Save ${name}`);
    showDialog(byId("zoom"), element("img", { src: url, alt: alt ?? name, onclick: close }), save);
  };
  const button = element("button", { class: "picture", title: "Enlarge", onclick: zoom }, image);
  button.style.setProperty("--ratio", width / height);
  button.style.setProperty("--width", `${width}px`);
  return button;
}

function download({ url, name, bytes }) {
  const size = bytes < 1024 ? `${bytes} bytes` : `${Math.round(bytes / 1024)} KB`;
  return element("a", { class: "card", href: url, download: name }, name, element("small", {}, `Download · ${size}`));
}

function embed({ author, title, description, fields = [], image, thumbnail, footer, color }, files, context) {
  const pictures = files.filter((file) => file.width && [image, thumbnail].some((each) => isAddressOf(each?.url, file)));
  const field = (each) =>
    element(
      "div",
      { class: each.inline ? "field inline" : "field" },
      element("b", {}, inline(each.name, context)),
      markdown(each.value, context),
    );
  const made = element(
    "div",
    { class: "embed text" },
    author && element("small", {}, author.name),
    title && element("b", {}, inline(title, context)),
    description && element("div", {}, markdown(description, context)),
    fields.length > 0 && element("div", { class: "fields" }, fields.map(field)),
    pictures.map(picture),
    footer && element("small", {}, footer.text),
  );
  if (color) made.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return made;
}

function threadCard(thread, context) {
  const onclick = () => context.openChannel(thread.id);
  return element("button", { class: "card", onclick }, thread.name, element("small", {}, "Open the thread ›"));
}

function privateNote(onclick) {
  const dismiss = element("button", { onclick }, "Dismiss message");
  return element("div", { class: "private-note" }, "Only you can see this · ", dismiss);
}
