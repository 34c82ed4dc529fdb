/** The page as an installed app: its manifest, its service worker and lasting storage. */
class App {
  hasNewRelease = false;

  constructor({ manifest, worker, icon }) {
    this.showStorage();
    if (!location.protocol.startsWith("http")) return; // a file on a disk has no neighbours
    for (const [rel, href] of [["manifest", manifest], ["apple-touch-icon", icon]]) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    addEventListener("beforeinstallprompt", (offer) => {
      element("install").hidden = false;
      element("install").onclick = () => {
        element("install").hidden = true; // an offer can be taken up only once
        offer.prompt();
      };
    });
    addEventListener("appinstalled", () => this.askForLastingStorage());
    this.register(worker).catch(console.warn); // without a worker, the page still plays
  }

  async register(worker) {
    let hasWorker = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      this.hasNewRelease = hasWorker; // the very first worker brings the release that is running
      hasWorker = true;
    });
    navigator.serviceWorker.ready.then(() => {
      element("offline").textContent = "This page now opens with no network.";
      element("how-to-install").hidden = matchMedia("(display-mode: standalone)").matches;
    });
    // A phone may keep an app open for weeks, and the browser checks only when it opens.
    document.addEventListener("visibilitychange", () => this.checkForRelease());
    addEventListener("online", () => this.checkForRelease());
    await navigator.serviceWorker.register(worker);
  }

  async checkForRelease() {
    const registration = await navigator.serviceWorker.ready;
    registration.update().catch(() => {}); // having no network is no fault
  }

  /** Some browsers put the question to the user, so it waits until there is something to keep. */
  async askForLastingStorage() {
    await navigator.storage?.persist?.();
    this.showStorage();
  }

  async showStorage() {
    element("may-erase").hidden = Boolean(await navigator.storage?.persisted?.());
  }
}
