// Puts each frame on the page, and decides where the focus goes, which is almost never anywhere.

import { drawMarks, drawScene } from "./board.js";
import { drawSections, isItem, itemAt, reveal, setRests, setText, spotOf } from "./sections.js";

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

  const target = nextFocus(frame, before, behind ? null : asked, starting, happened);
  if (!target || target === document.activeElement) return null;
  // A tap never scrolls the page: the thumb has put it where it wants it.
  focus(target, asked === "key" || asked === "press");
  if (starting) scrollTo(0, 0);
  return target;
}

function nextFocus(frame, before, asked, starting, happened) {
  const finger = itemAt(shown.finger);
  if (frame.show) return reveal(frame.show) ?? finger;
  if (!before.isConnected) return finger ?? byId("title");
  const adrift = before === document.body || before === byId("title");
  if (adrift) return starting || asked === "key" ? finger : null;
  // A command that moves the finger, or plays, leads back to the game as on the computer.
  const wanted = isItem(before) || (asked !== "hello" && !before.matches(".fold") && (frame.finger || happened));
  return asked && wanted ? finger : null;
}

function drawHeader(frame) {
  if ("title" in frame) {
    byId("title").textContent = shown.title;
    document.title = shown.title;
  }
  if ("status" in frame) setText(byId("status"), shown.status);
  if (frame.picture) byId("board").setAttribute("aria-label", shown.picture);
  document.body.classList.toggle("playing", Boolean(shown.finger));
  document.body.classList.toggle("my-turn", Boolean(shown.turn));
}
