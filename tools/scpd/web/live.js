// Keeps a page up to date. It reads the page again, and replaces the sections that have changed.
"use strict";

const pause = 3000;
const shown = new Map([...document.querySelectorAll("section[id]")].map((each) => [each.id, each.outerHTML]));

// What the reader has opened or scrolled stays so.
function replace(old, fresh) {
  const opened = old.querySelector("details[open]") !== null;
  const scrolled = old.querySelector(".scroll");
  const place = scrolled && [scrolled.scrollLeft, scrolled.scrollTop];
  old.replaceWith(fresh);
  for (const details of fresh.querySelectorAll("details")) details.open = opened;
  if (place) fresh.querySelector(".scroll").scrollTo(...place);
}

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const fresh of page.querySelectorAll("section[id]")) {
    if (shown.get(fresh.id) === fresh.outerHTML) continue;
    shown.set(fresh.id, fresh.outerHTML);
    replace(document.getElementById(fresh.id), fresh);
  }
}

async function keepFresh() {
  const failed = !document.hidden && (await refresh().then(() => false, () => true));
  document.body.classList.toggle("stale", failed);
  setTimeout(keepFresh, pause);
}

setTimeout(keepFresh, pause);
