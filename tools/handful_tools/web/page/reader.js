/**
 * Puts the pieces that are in sight on the display into words. It is given nothing else, so the
 * page never holds a card that the display does not show.
 *
 * A phrase is {left, top, width, height, words}, and perhaps `label`, `selected` and `pointer`.
 */
class Reader {
  static LETTER = "6,9"; // the size of the font's tiles
  static TOUCHING = 2; // pixels between a card and a mark above or below it
  static HINT_BAR = 117; // the y of the badge's bottom line
  static SELECTED = "+selected";

  /** spoken.py makes `letters` and `sheets`. */
  constructor({ letters, sheets, pointer, cursorColour }, width) {
    Object.assign(this, { letters, sheets, pointer, cursorColour, width });
  }

  /** Lines of phrases, in reading order. */
  read(pieces) {
    const isLetter = (piece) => String(piece.grid?.tile_size) === Reader.LETTER;
    const pictures = pieces.filter((piece) => !isLetter(piece)).flatMap((each) => this.name(each));
    const isMark = ({ words }) => words.startsWith("+");
    const text = this.spell(pieces.filter(isLetter));
    const cards = pictures.filter((phrase) => !isMark(phrase));
    for (const mark of pictures.filter(isMark)) {
      if (!Reader.attach(mark, cards) && mark.words === Reader.SELECTED) Reader.attach(mark, text);
    }
    for (const card of cards) if (card.remark) Reader.extend(card, card.remark);
    return Reader.inLines([...text, ...cards].filter((phrase) => phrase.words));
  }

  /** Join letters into phrases, which a gap of more than one space ends. */
  spell(letters) {
    const phrases = [];
    for (const { left, top, width, height, tile } of letters) {
      if (this.letters[tile] === " ") continue;
      const last = phrases.at(-1);
      const gap = last?.top === top && !last.pointer ? left - last.left - last.width : -1;
      const pointer = tile === this.pointer;
      if (gap >= 0 && gap <= width && !pointer) {
        last.words += (gap ? " " : "") + this.letters[tile];
        last.width += gap + width;
      } else {
        const words = this.letters[tile];
        phrases.push({ left, top, width, height, words, pointer, selected: pointer });
      }
    }
    for (const phrase of phrases) phrase.words = phrase.words.replace(/\s+/g, " ").trim();
    return phrases;
  }

  /** The phrases for a tile or a rectangle. Words that start with "+" belong to a neighbour. */
  name({ left, top, width, height, colour, tile, grid, file }) {
    const box = { left, top, width, height };
    // A notice is gold too, and so is the bar that grows above the bottom line while A is held.
    const isBar = left === 0 && (width === this.width || top + height === Reader.HINT_BAR);
    if (colour === this.cursorColour && !isBar) return [{ ...box, words: Reader.SELECTED }];
    const words = this.sheets[file]?.tiles[tile];
    if (!words) return [];
    if (words.startsWith("+")) return [{ ...box, words }];
    const fits = ([colours]) => colours.every((each, at) => grid.colours[at + 1] === each);
    const [, label = ""] = this.sheets[file].palettes.find(fits) ?? [];
    if (!label.startsWith("+")) return [{ ...box, words, label }];
    return [{ ...box, words, remark: label }];
  }

  /** Add a mark's words to the phrase that it covers most of. Returns whether there is one. */
  static attach(mark, phrases) {
    const top = mark.top - Reader.TOUCHING;
    const bottom = mark.top + mark.height + Reader.TOUCHING;
    const overlap = ({ left, width, ...other }) => {
      const across = Math.min(mark.left + mark.width, left + width) - Math.max(mark.left, left);
      const down = Math.min(bottom, other.top + other.height) - Math.max(top, other.top);
      return Math.max(0, across) * Math.max(0, down);
    };
    const [phrase] = phrases.filter(overlap).sort((one, other) => overlap(other) - overlap(one));
    if (!phrase) return false;
    Reader.extend(phrase, mark.words);
    phrase.height = Math.max(phrase.height, mark.top + mark.height - phrase.top);
    return true;
  }

  static extend(phrase, words) {
    if (words === Reader.SELECTED) phrase.selected = true;
    else phrase.words += ` ${words.slice(1)}`;
  }

  /** A phrase is on a line if its middle is level with some part of that line's first phrase. */
  static inLines(phrases) {
    const lines = [];
    for (const phrase of phrases.sort((one, other) => one.top - other.top)) {
      const first = lines.at(-1)?.[0];
      const middle = phrase.top + phrase.height / 2;
      if (first && middle < first.top + first.height) lines.at(-1).push(phrase);
      else lines.push([phrase]);
    }
    return lines.map((line) => line.sort((one, other) => one.left - other.left));
  }
}
