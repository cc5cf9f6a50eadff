/** A `ref` for whatever replaces a form, so that focus is not lost with the button that was pressed. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
