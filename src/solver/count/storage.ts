type Numbers = Uint8Array | Int32Array | Float64Array;

/** The array if it is long enough, or else a longer copy. */
export function withRoom<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(Math.max(length, 2 * list.length));
  longer.set(list);
  return longer;
}

/** Numbers the distinct keys it is shown, from 0. A key is a fixed number of 32-bit words. */
export class KeyTable {
  size = 0;
  /** The keys one after another, in the order first seen. */
  keys = new Int32Array(64);
  #words = 1;
  /** Open addressing: a key's number plus one, or 0 where free. */
  #buckets = new Int32Array(64);
  #bucketOf = new Int32Array(32);

  /** Empties the table, in time proportional to what it held. */
  reset(words: number): void {
    for (let index = 0; index < this.size; index++) this.#buckets[this.#bucketOf[index]] = 0;
    this.size = 0;
    this.#words = words;
    if (this.keys.length < this.#bucketOf.length * words)
      this.keys = new Int32Array(this.#bucketOf.length * words);
  }

  /** The key's number, which is the former `size` if the key is new. */
  numberOf(key: Int32Array): number {
    if (this.size === this.#bucketOf.length) this.#grow();
    const bucket = this.#find(key, 0);
    if (this.#buckets[bucket] !== 0) return this.#buckets[bucket] - 1;
    for (let word = 0; word < this.#words; word++) this.keys[this.size * this.#words + word] = key[word];
    this.#bucketOf[this.size] = bucket;
    this.#buckets[bucket] = ++this.size;
    return this.size - 1;
  }

  #find(source: Int32Array, start: number): number {
    const { keys } = this;
    const words = this.#words;
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    let hash = 0;
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ source[start + word], 0x9e3779b1);
    for (let bucket = hash >>> Math.clz32(mask); ; bucket = (bucket + 1) & mask) {
      if (buckets[bucket] === 0) return bucket;
      const stored = (buckets[bucket] - 1) * words;
      let word = 0;
      while (word < words && keys[stored + word] === source[start + word]) word++;
      if (word === words) return bucket;
    }
  }

  #grow(): void {
    this.#buckets = new Int32Array(4 * this.size);
    this.#bucketOf = new Int32Array(2 * this.size);
    this.keys = withRoom(this.keys, 2 * this.size * this.#words);
    for (let index = 0; index < this.size; index++) {
      const bucket = this.#find(this.keys, index * this.#words);
      this.#buckets[bucket] = index + 1;
      this.#bucketOf[index] = bucket;
    }
  }
}

/** Spreads a number over all 32 bits, so that sums of the results tell sets apart. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
