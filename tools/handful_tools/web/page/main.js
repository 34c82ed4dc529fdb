/** Switches the badge on, and keeps its clock in step with the browser's. */
const LONGEST_RUN_MS = 120_000; // enough for a badge that was left alone to hide its cards
const WATCHED_MS = 3000; // the end of a run: longer than the console ever draws ahead
const SLICE_MS = 1000; // the VM collects its garbage only between calls

const element = (id) => document.getElementById(id);
const parts = JSON.parse(element("parts").textContent);
const display = new Display(element("display"), element("lights"));
const speaker = new Speaker();
let host, saves;
let ranUntil; // by the browser's clock

async function switchOn() {
  const vm = await loadMicroPython({ url: `data:application/wasm;base64,${parts.wasm}` });
  for (const [path, data] of Object.entries(parts.files)) {
    vm.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    vm.FS.writeFile(`/${path}`, fromBase64(data));
  }
  saves = new Saves(vm.FS);
  saves.watch(() => stop("Handful is in use in another tab.\n\nPress here to play in this one."));
  keepSaving(() => saves.load());
  vm.runPython(`import sys; sys.path.append('${parts.simulator}')`);
  host = vm.pyimport("host");
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
  present(JSON.parse(host.switch_on(JSON.stringify(parts.model), parts.standIns, seed)));
  ranUntil = Math.floor(performance.now());
  element("badge").dataset.on = "";
  requestAnimationFrame(everyFrame);
}

function everyFrame() {
  catchUp();
  if (host) requestAnimationFrame(everyFrame);
}

/** Run the badge up to the present. The browser stops calling while the page is out of sight. */
function catchUp() {
  const gap = Math.floor(performance.now()) - ranUntil;
  if (!host || gap <= 0) return;
  ranUntil += gap;
  try {
    const report = {};
    for (let left = Math.min(gap, LONGEST_RUN_MS); left > 0; left -= SLICE_MS) {
      Object.assign(report, JSON.parse(host.run_for(Math.min(left, SLICE_MS), left <= WATCHED_MS)));
    }
    present(report);
  } catch (error) {
    fail(error);
  }
}

function present({ synced, frame, brightness, lights, sound }) {
  if (synced) keepSaving(() => saves.store()); // before the table sees the move
  if (frame) display.show(frame);
  if (lights) display.light(lights);
  if (sound) speaker.play(sound);
  display.dim(brightness);
}

/** After one failure the storage is left alone, so that what it holds is not lost. */
function keepSaving(action) {
  const status = element("status");
  if (status.classList.contains("trouble")) return;
  try {
    action();
  } catch (error) {
    status.textContent = `Saving is off: this browser's storage is shut, full or damaged (${error.name}).`;
    status.classList.add("trouble");
  }
}

function fail(error) {
  console.error(error);
  const cause = String(error.message).trim().split("\n").pop();
  stop(`The badge has stopped.\n${cause}\n\nPress here to switch it on again.`);
}

function stop(message) {
  host = null;
  speaker.play({});
  Object.assign(element("stopped"), { textContent: message, hidden: false }).focus();
}

new Buttons(element("badge"), (name, isDown) => {
  speaker.wake();
  catchUp();
  host?.set_button(parts.buttons[name], isDown);
});
element("stopped").addEventListener("click", () => location.reload());
document.addEventListener("visibilitychange", () => speaker.play({}));
switchOn().catch(fail);
