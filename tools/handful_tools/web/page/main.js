/** Switches the badge on, keeps its clock in step with the browser's, and shows what it does. */
const STALL_MS = 100;
const DIMMED = 0.03; // below any brightness that can be set
const POINTING_MS = 2500;
const SAVED = element("status").textContent;
const ELSEWHERE = "Handful is in use in another tab.\n\nPress here to play in this one.";

const parts = JSON.parse(element("parts").textContent);
const app = new App(parts.app);
const display = new Display(element("display"), element("lights"));
const reader = new Reader(parts.spoken, element("display").width);
const speech = new Speech(element("transcript"), element("news"));
const speaker = new Speaker();
const nameField = new NameField((text) => badge.typeName(text));
const buttons = new Buttons((name, isDown, at) => {
  speaker.wake();
  element("badge").classList.remove("pointing");
  catchUp(at);
  if (running) badge.setButton(name, isDown);
});
let badge, saves, pointingTimer;
let running = false;
let ranUntil; // by the browser's clock
let lastFrame = 0;
let lines = []; // what the display says
let storageWorks = true;
let hasAskedToKeep = false;
let resting = false; // the display has dimmed or gone dark

async function start() {
  badge = await Badge.load(parts);
  saves = new Saves(badge.files);
  saves.watch(yieldToOtherTab);
  useStorage(() => saves.load());
  new Transfer(badge, parts.saveFile, takeLoadedSave);
  switchOn();
  element("badge").dataset.on = "";
}

function switchOn() {
  running = true;
  ranUntil = Math.floor(performance.now());
  element("stopped").hidden = true;
  run(() => badge.switchOn());
}

/** After a stall, a button that seems held may have been let go: wait a frame to hear of it. */
function everyFrame() {
  const now = performance.now();
  catchUp(buttons.held.size && now - lastFrame > STALL_MS ? lastFrame : now);
  lastFrame = now;
  requestAnimationFrame(everyFrame);
}

/** Run the badge up to a moment. The browser stops calling while the page is out of sight. */
function catchUp(until) {
  const gap = Math.floor(until) - ranUntil;
  if (!running || !(gap > 0)) return;
  ranUntil += gap;
  run(() => badge.runFor(gap));
}

function run(action) {
  try {
    present(action());
  } catch (error) {
    fail(error);
  }
}

function present({ synced, frame, brightness, lights, sound, name, place }) {
  if (synced) store(); // before the table sees the move
  if (!running) return;
  if (frame) lines = reader.read(display.show(frame));
  if (lights) display.light(lights);
  if (sound) speaker.play(sound);
  display.dim(brightness);
  resting = brightness < DIMMED;
  element("dark").hidden = brightness > 0;
  nameField.follow(name);
  const isCovered = (line) => nameField.isTyping && line[0].top >= Reader.HINT_BAR;
  speech.say(brightness ? lines.filter((line) => !isCovered(line)) : []);
  if (app.hasNewRelease && place === "home") takeNewRelease();
}

/** On the first menu a reload loses nothing, as long as the saves are in the browser's storage. */
function takeNewRelease() {
  if (!storageWorks || element("transfer").open) return;
  running = false;
  location.reload();
}

function store() {
  useStorage(() => (saves.isStale() ? yieldToOtherTab() : saves.store()));
  if (!hasAskedToKeep) app.askForLastingStorage();
  hasAskedToKeep = true;
}

/**
 * After one failure the storage is left alone, so that what it holds is not lost. The badge goes
 * on saving to its own drive, from which the file can still be downloaded.
 */
function useStorage(action) {
  try {
    if (storageWorks) action();
  } catch (error) {
    storageWorks = false;
    const cause = error.name === "QuotaExceededError" ? "full" : "shut or damaged";
    setStatus(`This browser's storage is ${cause}. Download your saves before you leave.`);
  }
}

function setStatus(text) {
  element("status").textContent = text;
  element("status").classList.toggle("trouble", text !== SAVED);
}

/** The user has agreed to replace what is stored, even if it is damaged. */
function takeLoadedSave() {
  storageWorks = true;
  setStatus(SAVED);
  switchOn();
  store();
}

/** Any touch or key wakes the badge, as a tap of a button that then does nothing more. */
function wake(event) {
  catchUp(event.timeStamp);
  if (!running || !resting || buttons.held.size) return;
  resting = false;
  for (const isDown of [true, false]) badge.setButton("SELECT", isDown);
}

/** The display is not a touch screen, which is the first thing that people try. */
function pointToButtons() {
  if (resting) return;
  element("badge").classList.add("pointing");
  clearTimeout(pointingTimer);
  pointingTimer = setTimeout(() => element("badge").classList.remove("pointing"), POINTING_MS);
}

function yieldToOtherTab() {
  element("transfer").close();
  element("open-transfer").hidden = true; // this tab's copy of the file is out of date
  stop(ELSEWHERE);
}

function fail(error) {
  console.error(error);
  const cause = String(error.message).trim().split("\n").pop();
  stop(`The badge has stopped.\n${cause}\n\nPress here to switch it on again.`);
}

function stop(message) {
  running = false;
  speaker.play({});
  speech.say([]);
  display.show({ bitmaps: [], layers: [] });
  Object.assign(element("stopped"), { textContent: message, hidden: false }).focus();
}

addEventListener("pointerdown", wake);
addEventListener("keydown", wake);
addEventListener("pageshow", (event) => {
  if (event.persisted && storageWorks && saves?.isStale()) location.reload();
});
element("display").addEventListener("pointerdown", pointToButtons);
element("stopped").addEventListener("click", () => location.reload());
document.addEventListener("visibilitychange", () => speaker.play({}));
requestAnimationFrame(everyFrame);
start().catch(fail);
