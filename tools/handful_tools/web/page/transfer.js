/** The dialog in which the save file is downloaded, or replaced by one from a badge. */
class Transfer {
  static OFFERED = "/offered.sav"; // where the VM examines a file
  static LARGEST = 1 << 22; // far larger than a save, and still quick to read

  /** `onReplace()` is called once the save file has been replaced. */
  constructor(badge, path, onReplace) {
    Object.assign(this, { badge, path, onReplace });
    const dialog = element("transfer");
    const chooser = element("chooser");
    element("open-transfer").hidden = false;
    element("open-transfer").addEventListener("click", () => {
      this.tell("");
      dialog.showModal();
    });
    // With the focus back on the button, Enter would open the dialog again instead of being START.
    dialog.addEventListener("close", () => element("display").focus());
    element("download").addEventListener("click", () => this.download());
    element("load").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      if (chooser.files.length) await this.offer(chooser.files[0]);
      chooser.value = ""; // so that the same file can be chosen again
    });
    element("replace").addEventListener("click", () => this.replace());
    element("leave").addEventListener("click", () => this.tell("Nothing has changed."));
  }

  download() {
    const file = new Blob([this.badge.files.readFile(this.path)], { type: "application/octet-stream" });
    const link = document.createElement("a");
    URL.revokeObjectURL(this.address);
    link.href = this.address = URL.createObjectURL(file);
    link.download = this.path.split("/").pop();
    link.click();
  }

  async offer(file) {
    const { files, saveFile } = this.badge;
    const refuse = (cause) => this.tell(`“${file.name}” ${cause}. Nothing has changed.`);
    if (file.size > Transfer.LARGEST) return refuse("is far too large to be a Handful save");
    const contents = await file.arrayBuffer().catch(() => null);
    if (!contents) return refuse("cannot be read");
    files.writeFile(Transfer.OFFERED, new Uint8Array(contents));
    const refusal = saveFile.refusal(Transfer.OFFERED);
    if (refusal) return refuse(refusal);
    const warning = saveFile.is_damaged(Transfer.OFFERED) ? "Part of that file is damaged. " : "";
    this.tell(
      `${warning}Replace all the games, names and wins in this browser with those in ` +
        `“${file.name}”? To keep a copy of yours, download them first.`,
    );
    element("question").hidden = false;
    element("leave").focus();
  }

  replace() {
    this.badge.files.writeFile(this.path, this.badge.files.readFile(Transfer.OFFERED));
    element("transfer").close();
    this.onReplace();
  }

  tell(message) {
    element("answer").textContent = message;
    element("question").hidden = true;
  }
}
