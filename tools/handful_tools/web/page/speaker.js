/** The speaker. A browser lets it sound only after the first press. */
class Speaker {
  static VOLUME = 0.6;
  static BUFFER_RATE = 48000;

  wake() {
    this.context ??= new AudioContext();
    this.context.resume();
  }

  /** Play samples from -1 to 1 in place of what is playing. With none, fall silent. */
  play({ samples, rate, loop }) {
    this.source?.stop();
    this.source = null;
    if (!samples?.length || !this.context) return;
    // Hold each sample as the badge's converter does; a browser would smooth it, or refuse the rate.
    const hold = Math.ceil(Speaker.BUFFER_RATE / rate);
    const buffer = this.context.createBuffer(1, samples.length * hold, Speaker.BUFFER_RATE);
    const channel = buffer.getChannelData(0);
    samples.forEach((sample, at) => channel.fill(sample * Speaker.VOLUME, at * hold, (at + 1) * hold));
    const playbackRate = (rate * hold) / Speaker.BUFFER_RATE;
    this.source = new AudioBufferSourceNode(this.context, { buffer, loop, playbackRate });
    this.source.connect(this.context.destination);
    this.source.start();
  }
}
