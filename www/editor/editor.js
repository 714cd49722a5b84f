// The Java tab's editor. It knows no rule of Java: src/java/source/editor.rs tells it what to mark.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javaLanguage } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { theme } from "./theme.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { StateEffectType } from "@codemirror/state" */

/** @type {StateEffectType<number[]>} */
const setLit = StateEffect.define();
const LIT = Decoration.line({ class: "cm-lit" });

const litLines = StateField.define({
  create: () => Decoration.none,
  update(lit, { changes, effects, newDoc }) {
    const lines = effects.findLast((effect) => effect.is(setLit))?.value;
    if (!lines) return lit.map(changes);
    const present = /** @type {number[]} */ (lines).filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(present.map((line) => LIT.range(newDoc.line(line).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Offsets count UTF-16 units, and lines count from 1. */
export class Editor {
  #view;
  #extensions;
  #label = new Compartment();
  /** Each file keeps its caret and its undo history. @type {Map<number, EditorState>} */
  #states = new Map();
  #file = -1;

  /**
   * @param {HTMLElement} parent
   * @param {(file: number, text: string, isComposing: boolean) => void} edited
   * @param {(line: number, isCaret: boolean) => void} pointed
   */
  constructor(parent, edited, pointed) {
    /** @param {EditorView} view @param {boolean} isComposing */
    const report = (view, isComposing) => edited(this.#file, view.state.doc.toString(), isComposing);
    this.#extensions = [
      [javaLanguage, indentUnit.of("    "), indentOnInput(), bracketMatching()],
      [lineNumbers(), history(), keymap.of([...defaultKeymap, ...historyKeymap])],
      [theme, litLines, this.#label.of([])],
      EditorView.updateListener.of(({ view, state, docChanged, selectionSet }) => {
        if (docChanged) report(view, view.composing);
        if (docChanged || selectionSet) pointed(state.doc.lineAt(state.selection.main.head).number, true);
      }),
      EditorView.domEventHandlers({
        compositionend: (_, view) => report(view, false),
        mousemove({ buttons, clientX: x, clientY: y }, view) {
          if (!buttons) pointed(view.state.doc.lineAt(view.posAtCoords({ x, y }, false)).number, false);
        },
        // Left to itself, Chromium would carry a selection's colour over in a `style`, against a CSP.
        beforeinput({ inputType, data }, view) {
          if (inputType !== "insertText" || !data || view.composing || view.state.selection.main.empty) return false;
          view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
          return true;
        },
        // A file is for the page to open, and not text to insert.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
    ];
    // In a shadow root CodeMirror adopts its style sheets. A <style> is void under a strict CSP.
    const root = parent.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
  }

  /**
   * The text is used only for a file that is new: the editor's own copy may be a keystroke ahead.
   * @param {number} file
   * @param {string} text
   * @param {string} label
   */
  show(file, text, label) {
    if (file !== this.#file) {
      this.#states.set(this.#file, this.#view.state);
      this.#file = file;
      this.#view.setState(this.#states.get(file) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
      this.#view.scrollDOM.scrollTo(0, 0);
    }
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** @param {Diagnostic[]} marks */
  mark(marks) {
    const clamped = marks.map((mark) => ({ ...mark, from: this.#clamp(mark.from), to: this.#clamp(mark.to) }));
    this.#view.dispatch(setDiagnostics(this.#view.state, clamped));
  }

  /**
   * @param {Uint16Array} lines In order.
   * @param {boolean} reveal
   */
  light(lines, reveal) {
    const { doc } = this.#view.state;
    this.#view.dispatch({ effects: setLit.of([...lines]) });
    if (reveal && lines[0] >= 1 && lines[0] <= doc.lines) {
      this.#view.dispatch({ effects: EditorView.scrollIntoView(doc.line(lines[0]).from, { yMargin: 40 }) });
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  select(from, to) {
    this.#view.dispatch({ selection: { anchor: this.#clamp(from), head: this.#clamp(to) }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * Takes over from the still text: scrolled as far, and with the caret at a point of the window.
   * @param {number} left
   * @param {number} top
   * @param {number} x
   * @param {number} y
   */
  enter(left, top, x, y) {
    this.#view.scrollDOM.scrollTo(left, top);
    this.#view.dispatch({ selection: { anchor: this.#view.posAtCoords({ x, y }, false) } });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {number} offset */
  #clamp(offset) {
    return Math.min(offset, this.#view.state.doc.length);
  }
}
