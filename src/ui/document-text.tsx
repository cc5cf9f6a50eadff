import type { ReactNode } from 'react';
import type { Block, RichText } from '#domain/pdf/document.ts';
import { Figures } from './figures.tsx';

const STYLES = { bold: 'strong', italic: 'em' } as const;

function Text({ text }: { text: RichText }): ReactNode {
  if (typeof text === 'string') return text;
  return text.map((run, index) => {
    const Tag = run.style ? STYLES[run.style] : 'span';
    return <Tag key={index}>{run.text}</Tag>;
  });
}

const LOOKS = {
  chapter: ['h2', 'mt-3 type-heading'],
  heading: ['h2', 'mt-3 type-heading'],
  subheading: ['h2', 'mt-1 font-semibold'],
  paragraph: ['p', ''],
  quote: ['blockquote', 'border-l-2 pl-4'],
  note: ['p', 'text-sm text-muted'],
} as const;

function Part({ block }: { block: Block }): ReactNode {
  if (block.type === 'figures')
    return <Figures figures={Object.fromEntries(block.figures.map(({ label, value }) => [label, value]))} />;
  if (block.type === 'list') {
    const List = block.start === undefined ? 'ul' : 'ol';
    return (
      <List
        start={block.start}
        className={`grid gap-1.5 pl-6 ${List === 'ul' ? 'list-disc' : 'list-decimal'}`}
      >
        {block.items.map((item, index) => (
          <li key={index}>
            <Text text={typeof item === 'string' ? item : item.text} />
          </li>
        ))}
      </List>
    );
  }
  if (!('text' in block)) return null;
  const [Tag, look] = LOOKS[block.type];
  return (
    <Tag className={look}>
      <Text text={block.text} />
    </Tag>
  );
}

/** The words and figures of a PDF on a page, so that the two cannot differ. */
export function DocumentText({ blocks }: { blocks: Block[] }): ReactNode {
  return (
    <div className="grid gap-3 wrap-anywhere whitespace-pre-line">
      {blocks.map((block, index) => (
        <Part key={index} block={block} />
      ))}
    </div>
  );
}
