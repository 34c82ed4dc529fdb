/**
 * The drive's saves folder, kept in the browser's local storage as one entry:
 * {name: {size, blocks: {offset: base64}}}, without the blocks that are all zero.
 * Every release must be able to read what earlier ones stored.
 */
class Saves {
  static KEY = "handful.saves";
  static FOLDER = "/saves";
  static BLOCK = 512;

  constructor(files) {
    this.files = files;
    files.mkdirTree(Saves.FOLDER);
  }

  /** Throws if the storage is shut or its entry is damaged, and then leaves the folder empty. */
  load() {
    this.known = localStorage.getItem(Saves.KEY);
    const stored = Object.entries(JSON.parse(this.known ?? "{}"));
    const contents = stored.map(([name, { size, blocks }]) => {
      const data = new Uint8Array(size);
      for (const [offset, block] of Object.entries(blocks)) data.set(fromBase64(block), +offset);
      return [name, data];
    });
    for (const [name, data] of contents) this.files.writeFile(`${Saves.FOLDER}/${name}`, data);
  }

  /** Throws if the storage is shut or full. */
  store() {
    const stored = {};
    for (const name of this.files.readdir(Saves.FOLDER).filter((name) => name[0] !== ".")) {
      const data = this.files.readFile(`${Saves.FOLDER}/${name}`);
      stored[name] = { size: data.length, blocks: {} };
      for (let offset = 0; offset < data.length; offset += Saves.BLOCK) {
        const block = data.subarray(offset, offset + Saves.BLOCK);
        if (block.some(Boolean)) stored[name].blocks[offset] = btoa(String.fromCharCode(...block));
      }
    }
    const text = JSON.stringify(stored);
    localStorage.setItem(Saves.KEY, text);
    this.known = text;
  }

  /** Whether another page has saved since this one did. A page that was frozen is not told. */
  isStale() {
    return localStorage.getItem(Saves.KEY) !== this.known;
  }

  /** Call back when another tab saves, since the two would overwrite each other's games. */
  watch(onChange) {
    addEventListener("storage", (event) => event.key === Saves.KEY && onChange());
  }
}
