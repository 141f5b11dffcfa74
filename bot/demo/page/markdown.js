// Discord's Markdown, as DOM nodes. `context` has the names for mentions, and what a click on one does.

import { element } from "./dom.js";

const DATE = { day: "numeric", month: "long", year: "numeric" };
const TIME = { hour: "2-digit", minute: "2-digit" };
const TIME_STYLES = {
  t: TIME,
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: DATE,
  f: { ...DATE, ...TIME },
  F: { weekday: "long", ...DATE, ...TIME },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

const wrap = (tag) => (match, context) => element(tag, {}, inline(match[1], context));
const link = (href, label) => element("a", { href, target: "_blank", rel: "noreferrer" }, label);
const mention = (label, onclick) => element("button", { class: "mention", type: "button", onclick }, label);

/** Tried in order at each position. */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, (match) => element("pre", {}, match[1])],
  [/(``?)([^]*?[^`])\1(?!`)/y, (match) => element("code", {}, match[2])],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, wrap("em")],
  [/~~([^]+?)~~/y, wrap("s")],
  [/\|\|([^]+?)\|\|/y, (match, context) => element("span", { class: "spoiler", tabindex: 0 }, inline(match[1], context))],
  [/<@[!&]?(\d+)>/y, (match, { names }) => element("span", { class: "mention" }, `@${names[match[1]] ?? "unknown-user"}`)],
  [/<#(\d+)>/y, (match, context) => channelLink(match[1], context)],
  [/<\/([\w -]+):\d+>/y, (match, context) => mention(`/${match[1]}`, () => context.startCommand(match[1]))],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(match[1] * 1000, match[2] ?? "f")],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match, context) => address(match[2], context, match[1])],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match, context) => address(match[1] ?? match[0], context)],
];

const LIST_ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +([^]*)/;
const QUOTE = /^>(?: |$)/;

export function markdown(text, context) {
  // A code block counts as part of one line, so that nothing in it is read as a heading, quote or list.
  const lines = text.match(/(?:```[^]+?```|[^\n])*(?:\n|$)/g).slice(0, -1).map((line) => line.replace(/\n$/, ""));
  return blocks(lines, context, false);
}

function blocks(lines, context, quoted) {
  const nodes = [];
  const startsQuote = (line) => !quoted && (QUOTE.test(line) || line.startsWith(">>> "));
  const isPlain = (line) => !startsQuote(line) && !/^(#{1,3}|-#) +\S/.test(line) && !LIST_ITEM.test(line);
  const takeWhile = (test) => {
    const end = lines.findIndex((line) => !test(line));
    return lines.splice(0, end < 0 ? lines.length : end);
  };
  while (lines.length) {
    if (isPlain(lines[0])) {
      nodes.push(element("p", {}, inline(`${takeWhile(isPlain).join("\n")}\n`, context)));
    } else if (startsQuote(lines[0])) {
      const inner = QUOTE.test(lines[0])
        ? takeWhile((line) => QUOTE.test(line)).map((line) => line.slice(2))
        : [lines.shift().slice(4), ...lines.splice(0)];
      nodes.push(element("blockquote", {}, blocks(inner, context, true)));
    } else if (LIST_ITEM.test(lines[0])) {
      nodes.push(list(takeWhile((line) => LIST_ITEM.test(line)), context));
    } else {
      const [, mark, rest] = lines.shift().match(/^(\S+) +([^]*)/);
      nodes.push(element(mark === "-#" ? "small" : `h${mark.length + 1}`, {}, inline(rest, context)));
    }
  }
  return nodes;
}

function list(lines, context) {
  const [, indent, start] = lines[0].match(LIST_ITEM);
  const made = element(start ? "ol" : "ul", { start });
  while (lines.length) {
    const item = element("li", {}, inline(lines.shift().match(LIST_ITEM)[3], context));
    const end = lines.findIndex((line) => line.match(LIST_ITEM)[1].length <= indent.length);
    const nested = lines.splice(0, end < 0 ? lines.length : end);
    if (nested.length) item.append(list(nested, context));
    made.append(item);
  }
  return made;
}

export function inline(text, context) {
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at += 1) {
    if (!"\\`*_~|<[h".includes(text[at])) continue;
    for (const [pattern, draw] of INLINE) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(text.slice(plainFrom, at), draw(match, context));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...nodes, text.slice(plainFrom)];
}

function channelLink(id, context, label) {
  const channel = context.channels.find((each) => each.id === id);
  if (!channel) return element("span", { class: "mention" }, "#unknown");
  return mention(label ?? `#${channel.name}`, () => context.openChannel(id));
}

/** A link. One into Discord opens the demo's own channel. */
function address(url, context, label) {
  const channel = url.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/);
  return channel ? channelLink(channel[1], context, label) : link(url, label ?? url);
}

function timestamp(milliseconds, style) {
  const date = new Date(milliseconds);
  const text = style === "R" ? fromNow(date) : date.toLocaleString(undefined, TIME_STYLES[style]);
  return element("time", { datetime: date.toISOString(), "data-style": style, title: date.toLocaleString() }, text);
}

function fromNow(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat("en").format(Math.round(seconds / size), unit);
}

export function updateRelativeTimes() {
  for (const time of document.querySelectorAll('time[data-style="R"]')) {
    const text = fromNow(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
