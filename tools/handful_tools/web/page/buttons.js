/** The eight buttons, worked by keys, a mouse, several fingers or a screen reader's clicks. */
class Buttons {
  static KEYS = {
    arrowup: "UP", arrowdown: "DOWN", arrowleft: "LEFT", arrowright: "RIGHT",
    x: "A", a: "A", z: "B", b: "B", backspace: "B", enter: "START", " ": "SELECT",
  };
  static CLICK_MS = 60; // how long a click holds a button
  static LONG_CLICK_MS = 1500; // longer than the badge ever asks for a button to be held
  static ECHO_MS = 500; // a click this soon after a finger has lifted is that same tap
  // Distances from the middle of the pad, in its widths.
  static PAD_MIDDLE = 0.1;
  static PAD_REACH = 0.8;
  static PAD_GRIP = 1.3; // favours the present direction, so that a diagonal does not flutter

  held = new Map(); // the name of a button, by the key, finger or click that holds it
  thumbs = new Set(); // the fingers that came down on the pad
  faces = {};
  liftedAt = -Infinity;

  /**
   * onChange(name, isDown, at) is called once for each change, however many things hold a button.
   * `at` is when it happened, which on a busy page is well before it is heard of.
   */
  constructor(onChange) {
    this.onChange = onChange;
    for (const face of document.querySelectorAll("[data-button]")) {
      this.faces[face.dataset.button] = face;
      face.addEventListener("click", (event) => {
        const isEcho = event.timeStamp - this.liftedAt < Buttons.ECHO_MS;
        this.liftedAt = -Infinity;
        if (!isEcho) this.click(face.dataset.button, Buttons.CLICK_MS, event.timeStamp);
      });
    }
    element("hold").addEventListener("click", (event) => {
      this.click("A", Buttons.LONG_CLICK_MS, event.timeStamp);
    });
    element("badge").addEventListener("contextmenu", (event) => event.preventDefault());
    element("badge").addEventListener("pointerdown", (event) => this.pointerDown(event));
    addEventListener("pointermove", (event) => this.slide(event));
    addEventListener("pointerup", (event) => this.pointerUp(event));
    addEventListener("pointercancel", (event) => this.pointerUp(event));
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.hold(event.code || event.key, null, event.timeStamp));
    addEventListener("blur", (event) => {
      for (const holder of [...this.held.keys()]) this.hold(holder, null, event.timeStamp);
    });
  }

  pointerDown(event) {
    if (event.button !== 0) return;
    if (event.target.closest("#pad")) this.thumbs.add(event.pointerId);
    const name = event.target.dataset.button;
    if (name) this.hold(event.pointerId, name, event.timeStamp);
    else this.slide(event);
  }

  /** A thumb on the pad holds whichever direction it is nearest to. */
  slide({ pointerId, clientX, clientY, timeStamp }) {
    if (!this.thumbs.has(pointerId)) return;
    const pad = element("pad").getBoundingClientRect();
    const x = (clientX - pad.left) / pad.width - 0.5;
    const y = (clientY - pad.top) / pad.height - 0.5;
    const pulls = { LEFT: -x, RIGHT: x, UP: -y, DOWN: y };
    if (this.held.has(pointerId)) pulls[this.held.get(pointerId)] *= Buttons.PAD_GRIP;
    const [nearest] = Object.keys(pulls).sort((one, other) => pulls[other] - pulls[one]);
    const distance = Math.hypot(x, y);
    const isOn = distance > Buttons.PAD_MIDDLE && distance < Buttons.PAD_REACH;
    this.hold(pointerId, isOn ? nearest : null, timeStamp);
  }

  pointerUp({ pointerId, timeStamp }) {
    if (this.thumbs.delete(pointerId) || this.held.has(pointerId)) this.liftedAt = timeStamp;
    this.hold(pointerId, null, timeStamp);
  }

  click(name, ms, at) {
    clearTimeout(this.clickTimer);
    this.hold("click", null, at);
    this.hold("click", name, at);
    this.clickTimer = setTimeout(() => this.hold("click", null, at + ms), ms);
  }

  keyDown(event) {
    const name = Buttons.KEYS[Buttons.latin(event)];
    const key = event.code || event.key;
    if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Buttons.isForThePage(event) && !this.held.has(key)) return;
    event.preventDefault();
    document.documentElement.classList.add("keyboard");
    if (!event.repeat) this.hold(key, name, event.timeStamp);
  }

  /** A letter of another script counts as the one that has its place on a QWERTY keyboard. */
  static latin({ key, code }) {
    const isForeign = /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key);
    return (isForeign ? code.at(-1) : key).toLowerCase();
  }

  /** Whether a key is meant for a control of the page's own that has the focus. */
  static isForThePage({ target, key, isComposing }) {
    if (document.querySelector("dialog[open]")) return true;
    if (target.id === "name") return isComposing || !/^(Arrow|Enter)/.test(key);
    return target.matches?.("button:not([data-button])") && ["Enter", " "].includes(key);
  }

  /** Make something hold a button, in place of any that it held. With no name, it lets go. */
  hold(holder, name, at) {
    const before = this.held.get(holder);
    if (name) this.held.set(holder, name);
    else this.held.delete(holder);
    for (const each of [before, name].filter(Boolean)) {
      const isDown = [...this.held.values()].includes(each);
      if (isDown === this.faces[each].classList.contains("down")) continue;
      this.faces[each].classList.toggle("down", isDown);
      this.onChange(each, isDown, at);
    }
  }
}
