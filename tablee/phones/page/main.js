// The page. It shows and says what the server sends, and knows no game.

import { caption, clearCaptions } from "./captions.js";
import { Ears } from "./ears.js";
import { listen } from "./input.js";
import { Link } from "./link.js";
import { memory } from "./memory.js";
import { field, isItem, textOf, titleOf } from "./sections.js";
import { fetchAll } from "./sounds.js";
import { canSpeak } from "./speech.js";
import { draw, focus, shown } from "./view.js";

const TELL_LOSS_AFTER = 2500; // Milliseconds. A shorter cut is not worth a word.
const byId = (id) => document.getElementById(id);
const root = document.documentElement;
const codeInAddress = () => /^#(\d{1,12})$/.exec(location.hash)?.[1] ?? "";

class Page {
  constructor() {
    this.ears = new Ears();
    this.link = new Link(this);
    this.words = { offline: byId("trouble-text").dataset.offline };
    this.code = codeInAddress() || memory.lastCode();
    // The kinds of the messages that await their answer, by number.
    this.asked = new Map();
    this.trouble = "";
  }

  // What the link calls

  hello() {
    const can = [canSpeak && "speech", "vibrate" in navigator && "vibration"].filter(Boolean);
    this.asked.clear();
    this.send({
      do: "hello",
      language: navigator.languages.join(","),
      settings: memory.settings(),
      tokens: memory.tokens(),
      code: this.code,
      heard: memory.heard(this.code),
      spots: shown.finger ? [shown.finger] : [],
      can,
    });
    if (document.hidden) this.send({ do: "away" });
    fetchAll();
  }

  receive(frame) {
    if (frame.build && frame.build !== root.dataset.build) return location.reload();
    const asked = this.asked.get(frame.n);
    this.asked.delete(frame.n);
    if (frame.settings) this.takeSettings(frame);
    this.remember(frame);
    if ("title" in frame && frame.title !== shown.title) clearCaptions();
    const hadFields = field("name");
    const focused = draw(frame, asked, this.link.waiting);
    if (!hadFields) this.fillFields();
    if (!document.hidden && ("at" in frame || asked === "back")) memory.keepHeard(this.code, shown.at);
    if (asked === "hello") this.endTrouble();
    this.tell(frame, focused ?? (asked === "touch" ? document.activeElement : null));
    if (frame.show) this.describe(document.activeElement);
    if (asked === "press" && document.activeElement.matches("select")) this.describe(document.activeElement);
  }

  lost() {
    this.loss ??= setTimeout(() => this.showTrouble(this.words.offline), TELL_LOSS_AFTER);
  }

  refused(text) {
    this.showTrouble(text);
  }

  // What the keys and taps call

  ask(message) {
    this.ears.interrupt();
    if (this.send({ ...message, at: shown.at, step: shown.step })) return;
    this.showTrouble(this.trouble || this.words.offline, true);
    this.link.wake();
  }

  // With no screen reader, the page reads out its own controls.
  describe(control) {
    if (!this.ears.speaks) return;
    const value = control.selectedOptions?.[0].text ?? control.value;
    const text = control.labels?.length ? `${control.labels[0].textContent}, ${value}` : control.textContent;
    const lines = control.ariaExpanded === "true" ? control.closest("[data-section]").querySelectorAll("p, h3") : [];
    this.ears.interrupt();
    this.ears.say([text, ...[...lines].map((line) => line.textContent)].map((each) => ({ text: each, urgency: "answer" })));
  }

  send(message) {
    const sent = this.link.send(message);
    if (sent) this.asked.set(this.link.sent, message.do);
    return sent;
  }

  // `read` is an element that a screen reader is about to read by itself.
  tell(frame, read) {
    const cues = frame.say ?? [];
    const onShow = isItem(read) ? [`${titleOf(read)}.`, textOf(read)] : [];
    const without = (cue) => {
      const rest = cue.urgency === "answer" ? onShow.reduce((text, part) => text.replace(part, ""), cue.text) : cue.text;
      return { ...cue, text: rest.trim() };
    };
    caption(cues.map((cue) => without(cue).text).filter(Boolean));
    if (frame.drop) this.ears.drop(frame.drop);
    if (cues.length) this.ears.say(this.ears.speaks ? cues : cues.map(without));
  }

  takeSettings({ settings, language, words, voice }) {
    memory.keepSettings(settings);
    this.words = words;
    this.ears.voice = voice;
    root.lang = language;
    root.dataset.theme = settings.theme ?? "auto";
    byId("retry").textContent = words.retry;
    byId("captions").setAttribute("aria-label", words.latest);
  }

  remember(frame) {
    if (frame.token) this.setCode(memory.keepToken(frame.token));
    if (frame.forget) memory.forget(frame.forget);
    if (frame.forget || frame.gone) {
      memory.forgetLast();
      this.setCode("");
    }
  }

  // In the address, so that a reload comes back to this table and no other.
  setCode(code) {
    this.code = code;
    history.replaceState(null, "", code ? `#${code}` : location.pathname);
  }

  fillFields() {
    if (!field("name")) return;
    field("name").value = memory.name();
    field("code").value = codeInAddress();
  }

  showTrouble(text, again = false) {
    byId("trouble").hidden = false;
    byId("trouble-text").textContent = text;
    if (again || text !== this.trouble) {
      this.ears.say([{ text, urgency: "alert", sounds: [["alert", 0, 0, 0]] }]);
    }
    this.trouble = text;
  }

  endTrouble() {
    clearTimeout(this.loss);
    this.loss = null;
    if (!this.trouble) return;
    if (document.activeElement === byId("retry")) focus(byId("title"));
    byId("trouble").hidden = true;
    this.trouble = "";
    this.ears.drop(["alert"]);
    this.ears.say([{ text: this.words.online, urgency: "news" }]);
  }
}

const page = new Page();
listen(page);
page.link.connect();

byId("retry").onclick = () => page.link.connect();
addEventListener("online", () => page.link.wake());
addEventListener("hashchange", () => {
  page.code = codeInAddress();
  if (field("code")) field("code").value = page.code;
  page.link.connect();
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) page.send({ do: "away" });
  else if (!page.send({ do: "back", heard: memory.heard(page.code) })) page.link.wake();
});
