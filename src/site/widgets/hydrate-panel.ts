import { createElement, type ElementType } from 'react';
import { hydrateRoot } from 'react-dom/client';

export function hydratePanel(holder: HTMLElement, panel: ElementType): void {
  const { id, props = '{}' } = holder.dataset;
  hydrateRoot(holder, createElement(panel, JSON.parse(props) as object), { identifierPrefix: id });
}
