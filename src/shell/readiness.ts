/** A promise that can be put back to pending. */
export class Readiness {
  promise!: Promise<void>;
  #resolve: (() => void) | undefined;

  constructor() {
    this.setBusy(true);
  }

  setBusy(busy: boolean): void {
    if (busy && !this.#resolve) this.promise = new Promise((resolve) => (this.#resolve = resolve));
    if (busy) return;
    this.#resolve?.();
    this.#resolve = undefined;
  }
}
