import type { NodeViewRenderer } from '@tiptap/core';
import {
  NodeViewContent,
  NodeViewWrapper,
  ReactNodeViewRenderer,
  type ReactNodeViewProps,
} from '@tiptap/react';
import { Calculator, Play, Trash2 } from 'lucide-react';
import { use, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../button.tsx';
import { TextField } from '../form/fields.tsx';
import { PictureStoreContext } from './picture-store.ts';
import type { OwnNode } from './schema.ts';

type Props = ReactNodeViewProps;

/** The node hears of a change a moment later, which would throw the caret to the end if the field waited for it. */
function Attribute({
  view: { node, updateAttributes, editor, getPos },
  ...field
}: { view: Props } & ComponentProps<typeof TextField>): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      autoComplete="off"
      value={typed ?? (node.attrs[field.name] as string | null) ?? ''}
      onChange={({ target: { value } }) => (setTyped(value), updateAttributes({ [field.name]: value }))}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        editor.commands.focus((getPos() ?? 0) + (node.isAtom ? node.nodeSize + 1 : 2));
      }}
    />
  );
}

function Frame({
  view,
  name,
  children,
  inside,
}: {
  view: Props;
  name: string;
  children: ReactNode;
  inside?: ReactNode;
}): ReactNode {
  return (
    <NodeViewWrapper
      role="group"
      aria-label={name}
      className={`rounded-card bg-wash p-3 sm:p-4 ${view.selected ? 'outline-2' : ''}`}
    >
      <div contentEditable={false} className="flex items-end gap-1 text-base whitespace-normal">
        <div className="grid min-w-0 flex-1 gap-3">{children}</div>
        <Button
          variant="quiet"
          size="icon"
          aria-label={`Remove the ${name.toLowerCase()}`}
          onClick={() => view.deleteNode()}
        >
          <Trash2 size={16} />
        </Button>
      </div>
      {inside}
    </NodeViewWrapper>
  );
}

function Picture(view: Props): ReactNode {
  const store = use(PictureStoreContext);
  const { src, alt } = view.node.attrs as Record<string, string | null>;
  return (
    <Frame view={view} name="Picture">
      <div data-drag-handle>
        {src ? (
          store?.show(src, 'max-h-96')
        ) : (
          <p className="p-6 text-center text-muted">Adding the picture...</p>
        )}
      </div>
      <Attribute
        view={view}
        name="alt"
        label="What does it show?"
        error={alt?.trim() ? undefined : 'Describe it, for people who cannot see it.'}
      />
    </Frame>
  );
}

function Callout(view: Props): ReactNode {
  return (
    <Frame view={view} name="Callout" inside={<NodeViewContent className="mt-3 px-1 *:*:not-first:mt-2" />}>
      <Attribute view={view} name="title" label="Callout title" />
    </Frame>
  );
}

function Video(view: Props): ReactNode {
  return (
    <Frame view={view} name="Video">
      <p className="flex items-center gap-2 font-semibold">
        <Play size={16} /> It plays on the page, when a reader asks.
      </p>
      <Attribute view={view} name="url" label="Link on YouTube or Vimeo" inputMode="url" />
      <Attribute view={view} name="title" label="Video title" />
    </Frame>
  );
}

function PaybackCalculator(view: Props): ReactNode {
  return (
    <Frame view={view} name="Calculator">
      <p className="flex min-h-11 items-center gap-2 font-semibold">
        <Calculator size={16} /> The payback calculator
      </p>
    </Frame>
  );
}

export const VIEWS: Record<OwnNode, NodeViewRenderer> = {
  picture: ReactNodeViewRenderer(Picture),
  callout: ReactNodeViewRenderer(Callout),
  video: ReactNodeViewRenderer(Video),
  calculator: ReactNodeViewRenderer(PaybackCalculator),
};
