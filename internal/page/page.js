// The server renders everything. This only fetches the page again, as the filter changes and as time passes.
"use strict";

const refreshEvery = 30000;
const typingPause = 200;
const form = document.getElementById("filter");
let latestRequest = 0;

async function refresh({ keepOpen }) {
  const request = ++latestRequest;
  let fresh;
  try {
    // The address may hold credentials, which fetch refuses.
    const response = await fetch(location.origin + location.pathname + location.search, { signal: AbortSignal.timeout(refreshEvery / 2) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    fresh = page.getElementById("live");
  } catch {
    // The banner below says so.
  }
  if (request !== latestRequest) return;

  const shown = document.getElementById("live");
  if (!fresh) {
    if (!document.getElementById("outdated")) {
      shown.insertAdjacentHTML("afterbegin",
        `<p id="outdated" class="banner" role="alert">This page could not be refreshed, so it may be out of date. Reload it to see why.</p>`);
    }
    return;
  }
  for (const details of keepOpen ? fresh.querySelectorAll("details") : []) {
    details.open = document.getElementById(details.id)?.open ?? details.open;
  }
  const scrolled = shown.querySelector(".fleet")?.scrollTop;
  shown.replaceWith(fresh);
  if (keepOpen) fresh.querySelector(".fleet")?.scrollTo(0, scrolled);
}

if (document.getElementById("live")) {
  // Someone who has selected text is about to copy it.
  setInterval(() => document.hidden || getSelection().toString() || refresh({ keepOpen: true }), refreshEvery);
  document.addEventListener("visibilitychange", () => document.hidden || refresh({ keepOpen: true }));
}

let typing;
form?.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    history.replaceState(null, "", "?" + new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
    refresh({ keepOpen: false });
  }, typingPause);
});
