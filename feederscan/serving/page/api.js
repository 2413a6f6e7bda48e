// Requests with the token, and what has been fetched ahead.

import { byId } from "./dom.js";

let asking = null;

export function takeTokenFromAddress() {
  const given = location.hash.match(/[#&]token=([^&]+)/);
  if (!given) return;
  sessionStorage.token = decodeURIComponent(given[1]);
  history.replaceState(null, "", location.pathname);
}

function askForToken() {
  const dialog = byId("sign-in"), field = byId("token");
  asking ??= new Promise((resolve) => {
    byId("refused").hidden = !sessionStorage.token;
    dialog.onclose = () => {
      sessionStorage.token = field.value.replace(/[^ -~]/g, "").trim();
      field.value = "";
      asking = null;
      resolve();
    };
    dialog.showModal();
  });
  return asking;
}

async function request(path, options = {}) {
  while (!sessionStorage.token) await askForToken();
  const token = sessionStorage.token;
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const reply = await fetch(`v1/${path}`, { ...options, headers }).catch(() => {
    throw new Error("The server did not answer.");
  });
  if (reply.status === 401) {
    if (token === sessionStorage.token) await askForToken();
    return request(path, options);
  }
  if (reply.ok) return reply;
  const { detail } = await reply.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `The server answered ${reply.status}.`);
}

export const get = async (path, query) => (await request(query ? `${path}?${new URLSearchParams(query)}` : path)).json();
export const post = async (path, body) => (await request(path, { method: "POST", body: JSON.stringify(body) })).json();

/** Keeps the last `size` promises that `load` gave, except those that fail. */
function remembering(size, load) {
  const kept = new Map();
  const recall = (key) => {
    const promise = kept.get(key) ?? load(key);
    promise.catch(() => kept.delete(key));
    kept.delete(key);
    kept.set(key, promise);
    if (kept.size > size) kept.delete(kept.keys().next().value);
    return promise;
  };
  return Object.assign(recall, { kept });
}

const bitmap = remembering(120, async (path) => createImageBitmap(await (await request(path)).blob()));

export const finding = remembering(12, (id) => get(`defects/${id}`));

/** A view's `crop` or `frame`, or null when it cannot be had. */
export const picture = (view, part) => bitmap(`sightings/${view.sighting_id}/${part}.jpg`).catch(() => null);
