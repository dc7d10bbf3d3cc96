/** By its second click, a double click may be over something else: the next Sell, a dialog's button, another page. */
export function ignoreSecondClicks(): void {
  let beganOnCommand = false;
  function check(event: MouseEvent) {
    const isOnCommand = event.target instanceof Element && event.target.closest('[data-command]') !== null;
    if (event.detail <= 1) beganOnCommand = isOnCommand;
    else if (beganOnCommand || isOnCommand) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('click', check, { capture: true });
}
