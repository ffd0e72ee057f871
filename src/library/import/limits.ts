import { formatOf, inMegabytes, LIMITS } from '../../../tools/compile/index.ts';
import { msg } from '../../text/text.ts';
import { ImportRefused } from './finding.ts';

/** Holds one import to the compiler's limits, by the bytes that really arrive. */
export class ImportLimits {
  private files = 0;
  private bytes = 0;

  /** Returns the function that is told of each piece of the file, and throws past a limit. */
  admit(path: string): (length: number) => void {
    if (++this.files > LIMITS.packFiles)
      throw new ImportRefused(path, msg('library.too-many', { limit: LIMITS.packFiles }));
    if (path.split('/').length - 1 > LIMITS.folderDepth)
      throw new ImportRefused(path, msg('library.too-deep', { limit: LIMITS.folderDepth }));
    let own = 0;
    return (length) => {
      own += length;
      this.bytes += length;
      // Only sources have a limit each: a compiled pack or a saved battle may be larger.
      if (formatOf(path) && own > LIMITS.fileBytes)
        throw new ImportRefused(
          path,
          msg('library.big-file', { limit: inMegabytes(LIMITS.fileBytes) }),
        );
      if (this.bytes > LIMITS.packBytes)
        throw new ImportRefused(
          path,
          msg('library.too-big', { limit: inMegabytes(LIMITS.packBytes) }),
        );
    };
  }
}
