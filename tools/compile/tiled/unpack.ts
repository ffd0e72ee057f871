import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';

const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const WIDEST_WINDOW = 8 * 1024 * 1024;
/** Deflate makes at most a megabyte of this much, so a bomb is stopped early. */
const CHUNK = 1024;

/** The decoder sets aside whatever a frame's header asks for (RFC 8878, 3.1.1.1), so that is checked first. */
function isModestFrame(data: Uint8Array): boolean {
  const opensFrame = (at: number) => ZSTD_MAGIC.every((byte, n) => data[at + n] === byte);
  if (!opensFrame(0) || data.some((_, at) => at > 0 && opensFrame(at))) return false;
  const [flags = 0, window = 0] = data.subarray(4);
  if (!(flags & 0x20)) return 2 ** (10 + (window >> 3)) <= WIDEST_WINDOW;
  const size = data
    .subarray(5, 5 + 2 ** (flags >> 6))
    .reduceRight((sum, byte) => sum * 256 + byte, 0);
  return !(flags & 3) && size <= WIDEST_WINDOW;
}

const STREAMS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress };

export const isCompression = (name: string): name is keyof typeof STREAMS =>
  Object.hasOwn(STREAMS, name);

/** Exactly `length` bytes, or nothing. It stops as soon as there are more. */
export function unpack(data: Uint8Array, compression: keyof typeof STREAMS, length: number) {
  if (compression === 'zstd' && !isModestFrame(data)) return undefined;
  const bytes = new Uint8Array(length);
  let [filled, pieces] = [0, 0];
  const stream = new STREAMS[compression]((piece: Uint8Array) => {
    // Each piece of zstd costs a copy of its window, however little it holds.
    if (compression === 'zstd' && ++pieces > 4 + length / CHUNK) throw new RangeError();
    bytes.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < data.length; at += CHUNK) {
      stream.push(data.subarray(at, at + CHUNK), at + CHUNK >= data.length);
    }
  } catch {
    return undefined;
  }
  return filled === length ? bytes : undefined;
}
