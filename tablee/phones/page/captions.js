// What was said last, in writing.

import { setText } from "./sections.js";

const KEPT = 12;
const box = document.getElementById("captions");

export function caption(texts) {
  if (!texts.length) return;
  for (const old of box.children) old.className = "old";
  const line = document.createElement("p");
  setText(line, texts.join(" "));
  box.append(line);
  while (box.children.length > KEPT) box.firstChild.remove();
  box.hidden = false;
  box.scrollTop = line.offsetTop - 4;
}

export function clearCaptions() {
  box.replaceChildren();
  box.hidden = true;
}
