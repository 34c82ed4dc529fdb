/** The display and the lights. host.py says what a frame holds. */
class Display {
  static IN_SIGHT = 1 / 3; // of a piece's pixels; with fewer left uncovered, nobody could read it

  constructor(canvas, lights) {
    this.canvas = canvas;
    this.lights = lights;
    this.context = canvas.getContext("2d");
    this.image = this.context.createImageData(canvas.width, canvas.height);
    this.pixels = new DataView(this.image.data.buffer);
    this.owners = new Array(canvas.width * canvas.height); // the piece that each pixel shows
  }

  /**
   * Paint a frame, and return the pieces that are in sight, from the back. A piece is a rectangle
   * or one tile: {left, top, width, height} with a `colour`, or with a `tile`, `grid` and `file`.
   */
  show({ bitmaps, layers }) {
    const sheets = bitmaps.map((bitmap) => ({ ...bitmap, data: fromHex(bitmap.hex) }));
    const { width, height } = this.canvas;
    this.pieces = [];
    this.drawBox({ x: 0, y: 0, size: [width, height], colours: [0], colour: 0 });
    for (const layer of layers) {
      if (!layer.tiles) this.drawBox(layer);
      else for (const cell of layer.tiles.keys()) this.drawTile(layer, sheets[layer.bitmap], cell);
    }
    this.context.putImageData(this.image, 0, 0);
    for (const piece of this.owners) piece.uncovered++;
    return this.pieces.filter((piece) => piece.uncovered > piece.painted * Display.IN_SIGHT);
  }

  drawBox({ x, y, size: [width, height], colours, colour }) {
    this.begin({ left: x, top: y, width, height, colour: colours[colour] });
    this.fill(x, y, width, height, colours[colour]);
  }

  drawTile(grid, sheet, cell) {
    const { scale, columns, tiles, tile_size: [width, height] } = grid;
    const [flipX, flipY, transposed] = grid.flips;
    const tile = tiles[cell];
    const [left, top] = [(cell % columns) * width, Math.floor(cell / columns) * height];
    const [right, bottom] = [columns * width - 1, (tiles.length / columns) * height - 1];
    const across = sheet.width / width;
    const mask = (1 << sheet.bits) - 1;
    const stride = sheet.data.length / sheet.height;
    this.begin({
      left: grid.x + scale * left,
      top: grid.y + scale * top,
      width: scale * width,
      height: scale * height,
      tile,
      grid,
      file: sheet.file,
    });
    for (let y = 0; y < height; y++) {
      const row = Math.floor(tile / across) * height + y;
      for (let x = 0; x < width; x++) {
        const bit = ((tile % across) * width + x) * sheet.bits;
        const byte = sheet.data[row * stride + (bit >> 3)];
        const colour = grid.colours[(byte >> (8 - sheet.bits - (bit % 8))) & mask];
        const u = scale * (flipX ? right - left - x : left + x);
        const v = scale * (flipY ? bottom - top - y : top + y);
        this.fill(grid.x + (transposed ? v : u), grid.y + (transposed ? u : v), scale, scale, colour);
      }
    }
  }

  begin(piece) {
    this.piece = Object.assign(piece, { painted: 0, uncovered: 0 });
    this.pieces.push(piece);
  }

  /** A colour is 0xRRGGBB, or null for clear. */
  fill(left, top, width, height, colour) {
    if (colour == null) return;
    const { image, pixels, owners, piece } = this;
    const right = Math.min(left + width, image.width);
    const bottom = Math.min(top + height, image.height);
    piece.painted += width * height;
    for (let y = Math.max(top, 0); y < bottom; y++) {
      for (let x = Math.max(left, 0); x < right; x++) {
        pixels.setUint32(4 * (y * image.width + x), (colour << 8) | 0xff);
        owners[y * image.width + x] = piece;
      }
    }
  }

  /** A backlight saves a battery, and a browser needs only the hint of it. */
  dim(brightness) {
    this.canvas.style.opacity = Math.min(1, 1.3 * Math.cbrt(brightness));
  }

  /** Three numbers a light: green, red, blue. A real light is bright at a low value. */
  light(values) {
    [...this.lights.children].forEach((light, index) => {
      const [green, red, blue] = values.slice(3 * index, 3 * index + 3);
      const peak = Math.max(red, green, blue);
      const hue = [red, green, blue].map((value) => Math.round((255 * value) / peak));
      light.style.setProperty("--glow", peak ? `rgb(${hue.join(" ")})` : "transparent");
    });
  }
}

function fromHex(text) {
  const digit = (at) => (text.charCodeAt(at) & 15) + (text[at] > "9" ? 9 : 0);
  return new Uint8Array(text.length / 2).map((_, at) => 16 * digit(2 * at) + digit(2 * at + 1));
}
