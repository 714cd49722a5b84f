// Makes the editor look like the still text that it replaces. The variables are in java.css.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @param {string} colour */
const squiggle = (colour) => ({
  padding: 0,
  backgroundImage: "none",
  textDecoration: `underline wavy ${colour}`,
  textDecorationSkipInk: "none",
});

export const theme = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.standard(tags.typeName)], color: "var(--keyword)" },
      { tag: tags.number, color: "var(--number)" },
      { tag: [tags.string, tags.character], color: "var(--string)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit", overflow: "auto" },
    ".cm-content": { padding: "6px 0", caretColor: "var(--ink) !important" },
    ".cm-line": { padding: "0 6px" },
    ".cm-gutters": { color: "var(--muted)", background: "var(--paper)", border: "0 !important" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "var(--gutter)", padding: "0 6px 0 0" },
    ".cm-lit": { background: "var(--accent-tint)", boxShadow: "inset 3px 0 var(--accent)" },
    ".cm-lintRange-error": squiggle("var(--danger)"),
    ".cm-lintRange-info": squiggle("var(--muted)"),
    ".cm-lintPoint:after": { borderBottomColor: "var(--danger)" },
    ".cm-lintPoint-info:after": { borderBottomColor: "var(--muted)" },
    ".cm-tooltip": {
      maxWidth: "min(420px, 90vw)",
      font: "13px/1.45 var(--sans)",
      background: "var(--paper)",
      border: "1px solid var(--edge)",
      boxShadow: "var(--shadow)",
    },
  }),
];
