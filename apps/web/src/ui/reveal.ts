function bringIntoView(element: HTMLElement | null): void {
  // After the shell has put a new page at its top.
  requestAnimationFrame(() => {
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: element.offsetHeight < innerHeight / 2 ? 'center' : 'start' });
  });
}

/** Spread on what the user has asked for. As it appears, it comes into view and takes the focus. */
export const REVEALED = { ref: bringIntoView, tabIndex: -1 };
