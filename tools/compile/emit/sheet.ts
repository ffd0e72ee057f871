import { Html, markup } from '../../../src/text/html.ts';
import type { Reference } from './reference.ts';

const STYLE = new Html(`
@page { size: landscape; margin: 12mm }
body { font: 9pt/1.3 system-ui, sans-serif; color: #1d1f1a; max-width: 270mm; margin: 8mm auto }
h1 { font: 700 20pt Georgia, serif; margin: 0; border-bottom: 2pt solid #4a5530 }
h2 { font: 700 12pt Georgia, serif; margin: 5mm 0 1mm; color: #3b4526; break-after: avoid }
table { border-collapse: collapse; min-width: 55% }
th { background: #dfe2d0; font-size: 8pt; vertical-align: bottom }
th, td { padding: 0.6mm 1.6mm }
tbody { break-inside: avoid; border-bottom: 0.4pt solid #b9bcab }
tbody:nth-of-type(even) { background: #f5f5ee }
.more td { padding: 0 1.6mm 0.8mm 6mm; font-size: 8pt }
.dense, .dense th, .dense .status { font-size: 7pt }
.dense th, .dense tr:first-child td { padding: 0.5mm 0.8mm }
code { font-size: 6.5pt; color: #62655a; white-space: nowrap }
sup { font-size: 6pt; line-height: 0; margin: 0 0.3mm; color: #62655a }
.status { font-size: 8pt; white-space: nowrap }
.notes { margin: 1mm 0 0; color: #4d5046; break-before: avoid }
.dense th + th span { writing-mode: vertical-rl; rotate: 180deg; max-height: 24mm; text-align: left }
@media print { body { margin: 0; max-width: none; print-color-adjust: exact } }
`);

/** A page to print, which needs no other file and runs no script. */
export function sheetOf({ language, title, about, credits, tables, briefings }: Reference): string {
  const sections = [...tables, ...briefings].map(
    (page) => markup`<section><h2>${page.title}</h2>${page.body}</section>\n`,
  );
  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
<p>${[about, ...credits].join(' ')}</p>
${sections}</body>
</html>
`.source;
}
