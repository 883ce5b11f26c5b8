import assert from "node:assert/strict";
import { Random } from "../../../src/engine/random";
import { readPicture } from "../../../src/picture/read";

function grey(width, height, brightnessAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.fill(brightnessAt(pixel % width, Math.floor(pixel / width)), 4 * pixel, 4 * pixel + 4);
  return { width, height, data };
}

describe("pictures with no grid of numbers", () => {
  const random = new Random("noise");
  const PICTURES = {
    "one pixel": grey(1, 1, () => 0),
    "a strip": grey(3000, 2, (x) => x % 256),
    "a blank page": grey(200, 200, () => 255),
    noise: grey(300, 300, () => random.below(256)),
    stripes: grey(300, 300, (x) => (x % 30 < 2 ? 0 : 255)),
    "a chessboard": grey(320, 320, (x, y) => ((Math.floor(x / 40) + Math.floor(y / 40)) % 2) * 255),
    "squared paper": grey(301, 301, (x, y) => (x % 30 === 0 || y % 30 === 0 ? 0 : 255)),
    "boxes of noise": grey(301, 301, (x, y) => (x % 50 < 2 || y % 50 < 2 || random.below(4) === 0 ? 0 : 255)),
  };
  for (const [name, pixels] of Object.entries(PICTURES))
    it(`gives no reading of ${name}`, () => assert.equal(readPicture(pixels), undefined));
});
