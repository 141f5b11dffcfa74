// Connects the page's parts. The address holds the person and the channel, so Back and Reload work.

import { showNotice, startCommand, startComposer } from "./composer.js";
import { updateRelativeTimes } from "./markdown.js";
import { showModal } from "./modal.js";
import { drawNavigation, setSidebarOpen } from "./navigation.js";
import { STOPPED, connect, place, request, watch } from "./server.js";
import { drawTimeline, followAnswer } from "./timeline.js";

const FOLLOW_MS = 30000;

/** After this tab acts: the channels that had messages then, and until when a new thread is followed. */
let awaitedThread = null;
let connected = true;

const context = {
  names: {},
  channels: [],
  startCommand,
  openChannel: (channel) => go({ channel }),
  switchPerson: (person) => go({ person }),
  useControl: (message, custom_id, values = []) => act("control", { message, custom_id, values }, message),
  dismiss: (message) => request("dismiss", { message }).catch((error) => showNotice(error.message)),
};

const addressOf = ({ person, channel }) => `#${person}/${channel}`;

function go(changes) {
  const address = addressOf({ ...place, ...changes });
  if (address !== location.hash) history.pushState(null, "", address);
  watchAddress();
}

function watchAddress() {
  const [, person = "", channel = "0"] = location.hash.match(/^#(\w+)\/([1-9]\d{0,18})$/) ?? [];
  awaitedThread = null;
  setSidebarOpen(false);
  if (connected) showNotice("");
  watch({ person, channel });
}

/** Send an action to the bot. Resolves to whether it was taken. */
async function act(type, fields, messageId) {
  const known = context.channels.filter((each) => !each.empty).map((each) => each.id);
  awaitedThread = { known, until: Date.now() + FOLLOW_MS };
  followAnswer(messageId);
  showNotice("");
  try {
    const modal = await request(type, fields);
    if (modal) showModal(modal, context);
    return true;
  } catch (error) {
    showNotice(error.message);
    return false;
  }
}

function newThread({ channels, channel: current, person }) {
  if (!awaitedThread || Date.now() > awaitedThread.until) return null;
  const isNew = (each) => !each.empty && each.id !== current && !awaitedThread.known.includes(each.id);
  return channels.find((each) => each.startedBy === person && isNew(each));
}

function draw(view) {
  if (!connected) showNotice("");
  connected = true;
  Object.assign(context, { names: view.names, channels: view.channels });
  if (location.hash !== addressOf(view)) history.replaceState(null, "", addressOf(view));
  drawNavigation(view, context);
  drawTimeline(view, context);
  const thread = newThread(view);
  if (thread) context.openChannel(thread.id);
}

function onLost() {
  connected = false;
  showNotice(STOPPED);
}

addEventListener("popstate", watchAddress);
watchAddress();
connect(draw, onLost);
startComposer((fields) => act("send", fields));
setInterval(updateRelativeTimes, 1000);
