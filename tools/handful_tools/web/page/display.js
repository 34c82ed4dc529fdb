/** The display and the lights. host.py says what a frame holds. */
class Display {
  constructor(canvas, lights) {
    this.canvas = canvas;
    this.lights = lights;
    this.context = canvas.getContext("2d");
    this.image = this.context.createImageData(canvas.width, canvas.height);
    this.pixels = new DataView(this.image.data.buffer);
  }

  show({ bitmaps, layers }) {
    const sheets = bitmaps.map((bitmap) => ({ ...bitmap, data: fromBase64(bitmap.data) }));
    const { width, height } = this.canvas;
    this.fill(0, 0, width, height, 0);
    for (const layer of layers) {
      if (layer.tiles) this.drawTiles(layer, sheets[layer.bitmap]);
      else this.fill(layer.x, layer.y, ...layer.size, layer.colours[layer.colour]);
    }
    this.context.putImageData(this.image, 0, 0);
  }

  drawTiles(grid, sheet) {
    const [tileWidth, tileHeight] = grid.tile_size;
    const [flipX, flipY, transposed] = grid.flips;
    const width = grid.columns * tileWidth;
    const height = (grid.tiles.length / grid.columns) * tileHeight;
    const across = sheet.width / tileWidth;
    const { scale } = grid;
    const mask = (1 << sheet.bits) - 1;
    const stride = sheet.data.length / sheet.height;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = Math.floor(y / tileHeight) * grid.columns + Math.floor(x / tileWidth);
        const tile = grid.tiles[cell];
        const row = Math.floor(tile / across) * tileHeight + (y % tileHeight);
        const bit = ((tile % across) * tileWidth + (x % tileWidth)) * sheet.bits;
        const byte = sheet.data[row * stride + (bit >> 3)];
        const colour = grid.colours[(byte >> (8 - sheet.bits - (bit % 8))) & mask];
        if (colour == null) continue;
        const u = scale * (flipX ? width - 1 - x : x);
        const v = scale * (flipY ? height - 1 - y : y);
        this.fill(grid.x + (transposed ? v : u), grid.y + (transposed ? u : v), scale, scale, colour);
      }
    }
  }

  /** A colour is 0xRRGGBB, or null for clear. */
  fill(left, top, width, height, colour) {
    if (colour == null) return;
    const { image, pixels } = this;
    const right = Math.min(left + width, image.width);
    const bottom = Math.min(top + height, image.height);
    for (let y = Math.max(top, 0); y < bottom; y++) {
      for (let x = Math.max(left, 0); x < right; x++) {
        pixels.setUint32(4 * (y * image.width + x), (colour << 8) | 0xff);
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

function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
