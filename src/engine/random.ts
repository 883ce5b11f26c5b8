import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** One seed gives the same choices on every platform. */
export class Random {
  private readonly source: RandomGenerator;

  constructor(seed: string) {
    this.source = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => hash(`${word}${seed}`) | 0));
  }

  /** Draws a whole number from 0 up to, not including, the bound. */
  below(bound: number): number {
    return (((this.source.next() >>> 0) * bound) / 2 ** 32) | 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let index = items.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      const item = items[index];
      items[index] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** Mixes a text into 32 bits. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value ^= value >>> 13;
  }
  return value >>> 0;
}

export const freshSeed = (): string => Math.random().toString(36).slice(2, 10);
