// Puts each frame on the page, and decides where the focus goes, which is almost never anywhere.

import { drawMarks, drawScene } from "./board.js";
import { drawSections, isItem, itemAt, reveal, setRests, spotOf } from "./sections.js";

const byId = (id) => document.getElementById(id);
const FIELDS = ["at", "step", "finger", "rests", "marks", "turn", "title", "status", "picture"];

// The latest value of each of the frames' fields.
export const shown = { at: "", step: "", finger: null, rests: {}, marks: {} };

let steering = false;
// Whether a change of focus is the page's own doing.
export const isSteering = () => steering;

export function focus(element, scroll = true) {
  steering = true;
  element?.focus({ preventScroll: !scroll });
  steering = false;
}

// `asked` is the kind of the message that the frame answers, and `behind` whether a later one is
// still unanswered. Gives the element that the focus was moved to, if it was.
export function draw(frame, asked, behind) {
  const before = document.activeElement;
  const starting = !shown.finger && frame.finger;
  const happened = ["at", "step"].some((name) => name in frame && frame[name] !== shown[name]);
  for (const name of FIELDS) if (name in frame) shown[name] = frame[name];

  drawHeader(frame);
  if (frame.scene) drawScene(frame.scene, frame.art);
  if (frame.scene || frame.marks) drawMarks(shown.marks);
  const exploring = Boolean(asked) && !happened;
  const kept = behind && isItem(before) ? spotOf(before) : null;
  drawSections(frame.sections, exploring ? null : (kept ?? shown.finger));
  setRests(shown.finger ? shown.rests : {});

  const adrift = before === document.body || before === byId("title");
  const following = isItem(before) || (exploring && frame.finger) || (adrift && asked === "key");
  let target = null;
  if (frame.show) target = reveal(frame.show);
  else if (!before.isConnected) target = itemAt(shown.finger) ?? byId("title");
  else if ((starting && adrift) || (asked && !behind && following)) target = itemAt(shown.finger);
  if (!target || target === document.activeElement) return null;
  // Only keys scroll the page: a thumb has put it where it wants it.
  focus(target, Boolean(frame.show) || (Boolean(asked) && asked !== "hello" && exploring) || asked === "key");
  if (starting) scrollTo(0, 0);
  return target;
}

function drawHeader(frame) {
  if ("title" in frame) {
    byId("title").textContent = shown.title;
    document.title = shown.title;
  }
  if ("status" in frame) byId("status").textContent = shown.status;
  if (frame.picture) byId("board").setAttribute("aria-label", shown.picture);
  document.body.classList.toggle("playing", Boolean(shown.finger));
  document.body.classList.toggle("my-turn", Boolean(shown.turn));
}
