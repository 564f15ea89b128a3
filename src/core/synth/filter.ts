/** A state-variable filter. Unlike a plain biquad it stays smooth while its frequency sweeps. */
export class SweptFilter {
  private slope = 0;
  private scale = 0;
  private band = 0;
  private low = 0;

  constructor(
    private readonly q = 0.7,
    private readonly keepsBand = false,
  ) {}

  tune(cyclesPerSample: number): void {
    // The tangent blows up at half the sample rate, which a Bluetooth headset can bring very low.
    this.slope = Math.tan(Math.PI * Math.min(cyclesPerSample, 0.45));
    this.scale = 1 / (1 + this.slope * (this.slope + 1 / this.q));
  }

  pass(sample: number): number {
    const band = (this.band + this.slope * (sample - this.low)) * this.scale;
    const low = this.low + this.slope * band;
    this.band = 2 * band - this.band;
    this.low = 2 * low - this.low;
    return this.keepsBand ? band : low;
  }
}
