// Talks to the demo's server: actions go out as requests, and views come in over a WebSocket.

const RETRY_MS = 2000;
const LARGEST_FILE = 10 * 1024 * 1024;
const TOO_LARGE = "Files can be at most 10 MiB.";
export const STOPPED = "The demo has stopped. Start it again with “make demo”.";

let socket;
let serial = 0;

/** Who this tab is, and which channel it has open. */
export const place = { person: "", channel: "0" };

export function connect(onView, onLost) {
  socket = new WebSocket(`ws://${location.host}/views`);
  socket.onopen = () => watch(place);
  socket.onmessage = ({ data }) => {
    const view = JSON.parse(data);
    if (view.serial !== serial) return;
    Object.assign(place, { person: view.person, channel: view.channel });
    onView(view);
  };
  socket.onclose = () => {
    onLost();
    setTimeout(connect, RETRY_MS, onView, onLost);
  };
}

export function watch(changes) {
  Object.assign(place, changes);
  serial += 1;
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ place, serial }));
}

/** Perform an action and return its result. A failure throws an error whose message is for the visitor. */
export async function request(type, fields) {
  const body = JSON.stringify({ type, place, ...fields });
  const response = await fetch("/actions", { method: "POST", body }).catch(() => {
    throw new Error(STOPPED);
  });
  if (response.status === 413) throw new Error(TOO_LARGE);
  if (response.status >= 500) throw new Error("The demo failed. Its terminal says why.");
  const { result, error } = await response.json();
  if (error) throw new Error(error);
  return result;
}

/** A file as the server takes it: its name, and its bytes in Base64. */
export function encodeFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
