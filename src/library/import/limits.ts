import { formatOf, inMegabytes, LIMITS } from '../../../tools/compile/index.ts';
import { msg, type MessageKey } from '../../text/text.ts';
import { ImportRefused } from './finding.ts';

/** Holds one import to the compiler's limits, by the bytes that really arrive. */
export class ImportLimits {
  private files = 0;
  private bytes = 0;

  /** Returns the function that is told of each piece of the file, and throws past a limit. */
  admit(path: string): (length: number) => void {
    const check = (isOver: boolean, key: MessageKey, limit: number): void => {
      if (isOver) throw new ImportRefused(path, msg(key, { limit }));
    };
    const { packFiles, folderDepth, fileBytes, packBytes } = LIMITS;
    check(++this.files > packFiles, 'library.too-many', packFiles);
    check(path.split('/').length - 1 > folderDepth, 'library.too-deep', folderDepth);
    let own = 0;
    return (length) => {
      own += length;
      this.bytes += length;
      // Only sources have a limit each: a compiled pack or a saved battle may be larger.
      check(!!formatOf(path) && own > fileBytes, 'library.big-file', inMegabytes(fileBytes));
      check(this.bytes > packBytes, 'library.too-big', inMegabytes(packBytes));
    };
  }
}
