const element = (id) => document.getElementById(id);
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** The badge's own code on MicroPython. host.py says what the reports of these calls hold. */
class Badge {
  static LONGEST_RUN_MS = 120_000; // enough for a badge that was left alone to hide its cards
  static WATCHED_MS = 3000; // the end of a run: longer than the console ever draws ahead
  static SLICE_MS = 100; // the VM collects its garbage only between calls

  static async load(parts) {
    // Given the VM as a data: address, Firefox freezes for many seconds soon after it starts.
    const program = new Blob([fromBase64(parts.wasm)], { type: "application/wasm" });
    return new Badge(await loadMicroPython({ url: URL.createObjectURL(program) }), parts);
  }

  constructor(vm, parts) {
    this.files = vm.FS;
    for (const [path, data] of Object.entries(parts.files)) {
      this.files.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
      this.files.writeFile(`/${path}`, fromBase64(data));
    }
    vm.pyimport("sys").path.append(parts.simulator);
    this.saveFile = vm.pyimport("savefile");
    this.host = vm.pyimport("host");
    this.keys = parts.buttons;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
    this.host.install(JSON.stringify(parts.model), parts.standIns, seed);
  }

  switchOn() {
    return JSON.parse(this.host.switch_on());
  }

  runFor(ms) {
    const report = {};
    for (let left = Math.min(ms, Badge.LONGEST_RUN_MS); left > 0; left -= Badge.SLICE_MS) {
      const slice = this.host.run_for(Math.min(left, Badge.SLICE_MS), left <= Badge.WATCHED_MS);
      Object.assign(report, JSON.parse(slice));
    }
    return report;
  }

  setButton(name, isDown) {
    this.host.set_button(this.keys[name], isDown);
  }

  typeName(text) {
    return this.host.type_name(text);
  }
}
