// The parts of a wasm file.

export const [CUSTOM, IMPORTS, CODE] = [0, 2, 10];

/**
 * @param {number} value
 * @returns {number[]} Its LEB128 bytes.
 */
export const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);

/**
 * @param {string | Uint8Array} content
 * @returns {Buffer} With its length in front.
 */
export function sized(content) {
  const bytes = Buffer.from(content);
  return Buffer.concat([Buffer.from(leb(bytes.length)), bytes]);
}

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** @returns {Buffer} */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /**
   * @template Item
   * @param {(reader: Reader) => Item} read
   * @returns {Item[]}
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  /** @returns {[number, Buffer][]} Each with its id. */
  sections() {
    /** @type {[number, Buffer][]} */
    const found = [];
    while (this.at < this.bytes.length) found.push([this.number(), this.sized()]);
    return found;
  }
}

export class Module {
  /** @param {Buffer} wasm */
  constructor(wasm) {
    this.header = wasm.subarray(0, 8);
    this.sections = new Reader(wasm.subarray(8)).sections();
  }

  /**
   * @param {number} id
   * @returns {[number, Buffer]}
   */
  section(id) {
    const found = this.sections.find(([each]) => each === id);
    if (!found) throw new Error(`the wasm has no section ${id}`);
    return found;
  }

  /** @returns {Buffer} */
  bytes() {
    return Buffer.concat([this.header, ...this.sections.flatMap(([id, content]) => [Buffer.from([id]), sized(content)])]);
  }
}
