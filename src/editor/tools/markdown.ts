import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import type { Problem } from '../../../tools/compile/index.ts';
import { msg } from '../../text/text.ts';
import { valueOf } from '../../ui/views/parts.ts';
import { Tool } from './tool.ts';

export class MarkdownTool extends Tool {
  readonly id = 'markdown';
  private readonly area = createRef<HTMLTextAreaElement>();

  /** Selects what a problem underlines. */
  goTo({ line, column, length }: Problem): void {
    const area = this.area.value;
    if (!area) return;
    const lines = area.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    area.focus();
    area.setSelectionRange(start, start + length);
    area.scrollTop = (area.scrollHeight * line) / lines.length - area.clientHeight / 2;
  }

  panel(): unknown {
    const { f, doc } = this;

    // A text area has only one kind of line end, and would lose its caret to any other.
    const text = doc.text.replace(/\r\n?/g, '\n');
    return html`<textarea
        class="st-ed-source"
        aria-label=${f.t(msg('editor.markdown.tab'))}
        spellcheck="false"
        wrap="off"
        ${ref(this.area)}
        .value=${live(text)}
        @input=${(event: Event) => doc.type(valueOf(event))}
        @blur=${() => doc.locked && doc.check()}
      ></textarea>
      ${
        doc.stuck
          ? f.line(
              f.help(msg('editor.markdown.stuck')),
              f.button(msg('editor.markdown.drop'), () => doc.dropTyping()),
            )
          : nothing
      }`;
  }
}
