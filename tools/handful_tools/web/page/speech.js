/**
 * The display in words, for screen readers: all of it in `transcript`, and what has just changed
 * in the live region `news`.
 */
class Speech {
  static SETTLE_MS = 150; // a page that is still changing is not announced yet

  constructor(transcript, news) {
    Object.assign(this, { transcript, news, text: "", announced: new Set() });
  }

  /** Takes lines of phrases, as a Reader makes them. */
  say(lines) {
    const sentences = lines.map(Speech.sentence);
    if (sentences.join("\n") === this.text) return;
    this.text = sentences.join("\n");
    const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
    this.transcript.replaceChildren(...sentences.map(paragraph));
    this.news.textContent = ""; // at once, for it may name the cards of a hand that has closed
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.announce(lines), Speech.SETTLE_MS);
  }

  /** Announce each phrase that is new or newly selected, and all of a row that is pointed at. */
  announce(lines) {
    const plain = ({ left, words }) => `${left} ${words}`; // the same after a list has scrolled
    const exact = (phrase) => (phrase.selected ? `${phrase.top} ${plain(phrase)}` : plain(phrase));
    const isNew = (phrase) => !this.announced.has(exact(phrase));
    const news = lines.map((line) => {
      const isPointedAt = line.some((phrase) => phrase.pointer);
      return isPointedAt && line.some(isNew) ? line : line.filter(isNew);
    });
    const text = news.filter((line) => line.length).map(Speech.sentence).join("\n");
    // A full stop makes a voice pause, but not within a sentence that runs on to the next line.
    this.news.textContent = text.replace(/([^.,:;!?])\n(?![a-z])/g, "$1.\n");
    this.announced = new Set(lines.flat().flatMap((phrase) => [plain(phrase), exact(phrase)]));
  }

  /** A run of cards with one label, such as "hand", is given it once. */
  static sentence(line) {
    const phrases = line.map(({ words, label, selected, pointer }, at) => {
      const heading = label && label !== line[at - 1]?.label ? `${label}: ` : "";
      return heading + words + (selected && !pointer ? " selected" : "");
    });
    const repeated = /(^|[:,] )([a-z][a-z ]*)((?:, \2(?=,|$)){2,})/g; // such as empty places
    const counted = (_, before, words, again) => `${before}${words} ${again.split(",").length} times`;
    return phrases.join(", ").replace(/([:,]),/g, "$1").replace(repeated, counted);
  }
}
