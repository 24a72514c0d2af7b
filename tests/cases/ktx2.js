// Writes KTX2 files of random but valid data, which reach more of the two codings than a real picture would.

let state = 1;
const below = (count) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const words = (...values) => Buffer.from(new Uint32Array(values).buffer);

class Bits {
  list = [];

  add(value, count) {
    this.list.push(...times(count, (bit) => (value >>> bit) & 1));
    return this;
  }

  /** A prefix code's word starts with its highest bit. */
  addWord(value, count) {
    this.list.push(...times(count, (bit) => (value >>> (count - 1 - bit)) & 1));
  }

  addChunks(value, size) {
    this.add(value, size).add(Number(value >>> size > 0), 1);
    if (value >>> size > 0) this.addChunks(value >>> size, size);
  }

  /** Writes a full code for that many symbols, with words of two lengths, and returns a function that writes one. */
  addCode(symbols) {
    const long = Math.ceil(Math.log2(symbols));
    const shortOnes = 2 ** long - symbols;
    // In the code of the lengths, the two kinds of repeats come last, after the lengths up to 13.
    this.add(symbols, 14).add(21, 5);
    for (const symbol of [17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16]) this.add(symbol < 14 || symbol > 18 ? 4 : 0, 3);
    for (const [length, count] of [[long - 1, shortOnes], [long, symbols - shortOnes]]) {
      for (let left = count, run; left > 0; left -= run) {
        run = left === count || left < 3 ? 1 : Math.min(left, 20);
        this.addWord(run === 1 ? length : 14 + Number(run >= 7), 4);
        if (run > 1) this.add(run - (run >= 7 ? 7 : 3), run >= 7 ? 7 : 2);
      }
    }
    return (bits, symbol) => (symbol < shortOnes ? bits.addWord(symbol, long - 1) : bits.addWord(symbol + shortOnes, long));
  }

  bytes() {
    return Buffer.from(times(Math.ceil(this.list.length / 8), (byte) => this.list.slice(8 * byte, 8 * byte + 8).reduce((sum, bit, at) => sum + (bit << at), 0)));
  }
}

function container({ width, height, model, channels, supercompression, shared = Buffer.alloc(0), level, plainBytes }) {
  const samples = channels.flatMap((channel, index) => [(channel << 24) + (63 << 16) + 64 * index, 0, 0, 0xFFFFFFFF]);
  const descriptor = words(28 + 4 * samples.length, 0, 2 + ((24 + 4 * samples.length) << 16), model + 0x10100, 0x303, 0, 0, ...samples, 0);
  const sharedStart = 104 + descriptor.length;
  return Buffer.concat([Buffer.from('\xABKTX 20\xBB\r\n\x1A\n', 'latin1'), words(0, 1, width, height, 0, 0, 1, 1, supercompression, 104, descriptor.length - 4, 0, 0),
    words(shared.length && sharedStart, 0, shared.length, 0, sharedStart + shared.length, 0, level.length, 0, plainBytes, 0), descriptor, shared, level]);
}

export function randomUastc(width, height, isDeflated) {
  // By a mode's code: how many bits lie before the choice of its partition, and how many partitions it has.
  const partitions = [[0x1D, 5, 15, 30], [0x03, 5, 15, 11], [0x13, 5, 15, 30], [0x07, 5, 15, 19], [0x0F, 5, 23, 30], [0x15, 6, 23, 30]];
  const isValid = (block) => (block[0] & 127) !== 0x45 && partitions.every(([code, codeBits, hintBits, count]) => block[0] % 2 ** codeBits !== code ||
    (block.readUIntLE(0, 6) / 2 ** (codeBits + hintBits)) % 2 ** Math.ceil(Math.log2(count)) < count);
  const randomBlock = () => [Buffer.from(times(16, () => below(256)))].find(isValid) ?? randomBlock();
  const plain = Buffer.concat(times(Math.ceil(width / 4) * Math.ceil(height / 4), randomBlock));
  // A Zstandard frame of one stored block.
  const level = isDeflated ? Buffer.concat([words(0xFD2FB528), Buffer.from([0xA0]), words(plain.length), words(8 * plain.length + 1).subarray(0, 3), plain]) : plain;
  return container({ width, height, model: 166, channels: [3], supercompression: isDeflated ? 2 : 0, level, plainBytes: plain.length });
}

const [PALETTES, PATTERNS, HISTORY] = [50, 70, 8];

function randomPalettes(isGrey) {
  const bits = new Bits();
  const [dark, middling, bright, spread] = [32, 30, 21, 8].map((symbols) => ({ symbols, put: bits.addCode(symbols) }));
  const color = times(isGrey ? 1 : 3, () => 16);
  bits.add(Number(isGrey), 1);
  times(PALETTES, () => {
    spread.put(bits, below(8));
    color.forEach((value, channel) => {
      const code = value <= 9 ? dark : value <= 21 ? middling : bright;
      const step = below(code.symbols);
      code.put(bits, step);
      color[channel] = (value + step) % 32;
    });
  });
  return bits.bytes();
}

function randomPatterns(isRaw) {
  const bits = new Bits().add(isRaw ? 4 : 0, 3);
  const put = isRaw ? null : bits.addCode(256);
  times(4 * PATTERNS, (row) => (isRaw || row < 4 ? bits.add(below(256), 8) : put(bits, below(256))));
  return bits.bytes();
}

function randomSlice(columns, rows, [putPredictions, putStep, putPattern, putRun]) {
  const bits = new Bits();
  const squares = [];
  let [last, predictionRun, patternRun] = [0, 0, 0];
  function nextPredictions(x, y) {
    if (predictionRun-- > 0) return last;
    // Blocks at the top and left edges have no neighbours there, and a run must end before the next row begins.
    const squaresLeft = Math.ceil((columns - x) / 2);
    if (x > 0 && y > 0 && squaresLeft >= 3 && below(4) === 0) {
      putPredictions(bits, 256);
      bits.addChunks((predictionRun = 2 + below(squaresLeft - 2)) - 2, 4);
    } else {
      putPredictions(bits, last = x > 0 && y > 0 ? below(256) : 255);
    }
    return last;
  }
  times(columns * rows, (block) => {
    const [x, y] = [block % columns, Math.floor(block / columns)];
    if (x % 2 === 0 && y % 2 === 0) squares[x / 2] = nextPredictions(x, y);
    if (((squares[x >> 1] >> (2 * (x % 2) + 4 * (y % 2))) & 3) === 3) putStep(bits, below(PALETTES));
    if (patternRun-- > 0) return;
    const symbol = [below(PATTERNS), PATTERNS + below(HISTORY), PATTERNS + HISTORY][below(21) / 10 | 0];
    putPattern(bits, symbol);
    if (symbol < PATTERNS + HISTORY) return;
    patternRun = below(5) === 0 ? 135 : 2 + below(9);
    putRun(bits, Math.min(patternRun - 2, 63));
    if (patternRun > 64) bits.addChunks(patternRun - 2, 7);
  });
  return bits.bytes();
}

/** The one with alpha also has grey palettes and raw patterns. */
export function randomEtc1s(width, height, hasAlpha) {
  const codeBits = new Bits();
  const codes = [257, PALETTES, PATTERNS + HISTORY + 1, 64].map((symbols) => codeBits.addCode(symbols));
  const tables = [randomPalettes(hasAlpha), randomPatterns(hasAlpha), codeBits.add(HISTORY, 13).bytes()];
  const slices = times(hasAlpha ? 2 : 1, () => randomSlice(Math.ceil(width / 4), Math.ceil(height / 4), codes));
  const shared = Buffer.concat([words(PALETTES + (PATTERNS << 16), ...tables.map(({ length }) => length), 0),
    words(0, 0, slices[0].length, hasAlpha ? slices[0].length : 0, slices[1]?.length ?? 0), ...tables]);
  return container({ width, height, model: 163, channels: hasAlpha ? [0, 15] : [0], supercompression: 1, shared, level: Buffer.concat(slices), plainBytes: 0 });
}
