import type { Square } from 'chess.js';
import { type PointerEvent, useRef, useState } from 'react';

/** A press that wanders less than this is a click. */
const MIN_DRAG_PX = 6;

interface Drag {
  from: Square;
  /** How far the piece is from the middle of its square. */
  x: number;
  y: number;
}

interface Gestures {
  /** Gives whether the square has a piece that can be dragged. */
  press: (square: Square) => boolean;
  release: (square: Square, wasDragged: boolean) => void;
}

const squareUnder = ({ clientX, clientY }: PointerEvent) =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-square]');

/** Follows a mouse or a finger over the board. Spread `handlers` on it. */
export function useDrag({ press, release }: Gestures) {
  const [drag, setDrag] = useState<Drag>();
  const grip = useRef<{ from: Square; box: DOMRect; startX: number; startY: number }>(undefined);

  function letGo() {
    grip.current = undefined;
    setDrag(undefined);
  }

  function onPointerDown(event: PointerEvent) {
    letGo();
    const element = squareUnder(event);
    const from = element?.dataset.square as Square;
    if (event.button === 0 && element && press(from))
      grip.current = {
        from,
        box: element.getBoundingClientRect(),
        startX: event.clientX,
        startY: event.clientY,
      };
  }

  function onPointerMove({ clientX, clientY, buttons, currentTarget, pointerId }: PointerEvent) {
    if (!grip.current || buttons === 0) return;
    const { from, box, startX, startY } = grip.current;
    if (!drag && Math.hypot(clientX - startX, clientY - startY) < MIN_DRAG_PX) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ from, x: clientX - box.left - box.width / 2, y: clientY - box.top - box.height / 2 });
  }

  function onPointerUp(event: PointerEvent) {
    const square = squareUnder(event)?.dataset.square as Square | undefined;
    if (event.button === 0 && square) release(square, drag !== undefined);
    letGo();
  }

  return { drag, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: letGo } };
}
