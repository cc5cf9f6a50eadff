import type { PdfDocument } from '#domain/pdf/document.ts';
import { plural } from '#domain/text/counts.ts';
import type { Outline } from './outline.ts';

interface Part {
  type: 'heading' | 'subheading' | 'paragraph';
  text: string;
}

function named(title: string, kind: string): string {
  return title.replace(/\s+/g, ' ').trim() || `Untitled ${kind}`;
}

export function titleOf({ title }: Outline): string {
  return named(title, 'course');
}

export function sizeOf({ modules }: Outline): string {
  return `${plural(modules.length, 'module')}, ${plural(modules.flatMap(({ lessons }) => lessons).length, 'lesson')}`;
}

function partsOf({ promise, audience, modules }: Outline): Part[] {
  const paragraph = (text: string): Part[] => (text.trim() ? [{ type: 'paragraph', text: text.trim() }] : []);
  const section = (heading: string, text: string): Part[] =>
    text.trim() ? [{ type: 'heading', text: heading }, ...paragraph(text)] : [];
  return [
    ...section('The promise', promise),
    ...section('Who it is for', audience),
    ...modules.flatMap(({ title, lessons }, place): Part[] => [
      { type: 'heading', text: `Module ${place + 1}: ${named(title, 'module')}` },
      ...lessons.flatMap((lesson, index): Part[] => [
        { type: 'subheading', text: `${place + 1}.${index + 1} ${named(lesson.title, 'lesson')}` },
        ...paragraph(lesson.notes),
      ]),
    ]),
  ];
}

/** Notes go in as typed, so any Markdown in them still works. */
export function outlineMarkdown(outline: Outline, author: string): string {
  const marks = { heading: '## ', subheading: '### ', paragraph: '' };
  const parts = partsOf(outline).map(({ type, text }) => marks[type] + text);
  return `${[`# ${titleOf(outline)}`, `By ${author}`, ...parts].join('\n\n')}\n`;
}

export function outlineDocument(outline: Outline, author: string): PdfDocument {
  const subtitle = `By ${author} · ${sizeOf(outline)}`;
  return { title: titleOf(outline), subtitle, author, layout: 'report', blocks: partsOf(outline) };
}
