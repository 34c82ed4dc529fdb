/** The eight buttons, worked by keys, a mouse or several fingers. */
class Buttons {
  static KEYS = {
    arrowup: "UP", arrowdown: "DOWN", arrowleft: "LEFT", arrowright: "RIGHT",
    x: "A", a: "A", z: "B", b: "B", backspace: "B", enter: "START", " ": "SELECT",
  };

  /** onChange(name, isDown) is called once for each change, however many things hold a button. */
  constructor(badge, onChange) {
    this.onChange = onChange;
    this.held = new Map(); // by key or finger
    this.faces = {};
    for (const face of badge.querySelectorAll("[data-button]")) {
      this.faces[face.dataset.button] = face;
      face.addEventListener("pointerdown", (event) => {
        if (event.button === 0) this.hold(event.pointerId, face.dataset.button);
      });
    }
    badge.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointerup", (event) => this.release(event.pointerId));
    addEventListener("pointercancel", (event) => this.release(event.pointerId));
    addEventListener("keydown", (event) => {
      const name = Buttons.KEYS[event.key.toLowerCase()];
      if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target.id === "stopped") return;
      event.preventDefault();
      if (!event.repeat) this.hold(event.code, name);
    });
    addEventListener("keyup", (event) => this.release(event.code));
    addEventListener("blur", () => [...this.held.keys()].forEach((holder) => this.release(holder)));
  }

  hold(holder, name) {
    this.held.set(holder, name);
    this.update(name);
  }

  release(holder) {
    const name = this.held.get(holder);
    if (this.held.delete(holder)) this.update(name);
  }

  update(name) {
    const isDown = [...this.held.values()].includes(name);
    if (isDown === this.faces[name].classList.contains("down")) return;
    this.faces[name].classList.toggle("down", isDown);
    this.onChange(name, isDown);
  }
}
