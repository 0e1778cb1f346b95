/**
 * Spares an endless loop a full timeout in every case. Once a program has hung twice after some
 * prompt, a later case that stalls after the same prompt is stopped early: at a tenth of the timeout,
 * or three times the longest that the program has needed to answer, if that is more.
 */
export class EarlyStop {
  private readonly hangs = new Map<string, number>();
  private slowestAnswer = 0;

  noteAnswer(milliseconds: number): void {
    this.slowestAnswer = Math.max(this.slowestAnswer, milliseconds);
  }

  noteHang(prompt: string): void {
    this.hangs.set(prompt, (this.hangs.get(prompt) ?? 0) + 1);
  }

  /** Milliseconds for which the program may stall after `prompt`. */
  allowance(prompt: string, timeout: number): number {
    if ((this.hangs.get(prompt) ?? 0) < 2) return Infinity;
    return Math.max(timeout / 10, 3 * this.slowestAnswer, 250);
  }
}
