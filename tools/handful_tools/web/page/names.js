/**
 * While the badge edits a name, an unseen text field lies over the display. When it has the focus
 * the keyboard types, and a note covers the badge's bottom line, which speaks of its own keys.
 */
class NameField {
  /** `type(text)` gives the badge a name, and returns as much of it as was taken. */
  constructor(type) {
    const note = element("typing");
    const usual = note.textContent;
    const field = (this.field = element("name"));
    field.addEventListener("focus", () => field.select());
    field.addEventListener("keydown", (event) => event.key === "Escape" && field.blur());
    field.addEventListener("compositionstart", () => (this.isComposing = true));
    field.addEventListener("compositionend", () => (this.isComposing = false));
    field.addEventListener("input", () => {
      const text = field.value.normalize().trimStart();
      const isWhole = type(text).length === text.length || this.isComposing;
      note.textContent = isWhole ? usual : `The name cannot take ${[...text].at(-1)}`;
    });
    field.addEventListener("blur", () => (note.textContent = usual));
  }

  get isTyping() {
    return document.activeElement === this.field;
  }

  /** Follow the badge's editor, which has this name in it, or with null is closed. */
  follow(name) {
    const { field } = this;
    const isOpening = field.hidden && name !== null;
    field.hidden = element("how-to-type").hidden = name === null;
    if (name === null) return field.blur();
    // Setting the value would break off a dead key, or the word that a phone's keyboard is making.
    if (!this.isComposing && field.value.toLowerCase() !== name.toLowerCase()) field.value = name;
    const hasKeyboard = matchMedia("(hover: hover)").matches || document.querySelector(".keyboard");
    if (isOpening && hasKeyboard) field.focus();
  }
}
