let isPressed = false;
const waiting: (() => void)[] = [];

function release(): void {
  isPressed = false;
  for (const run of waiting.splice(0)) setTimeout(run);
}

export function watchPresses(): void {
  addEventListener('mousedown', () => (isPressed = true), true);
  for (const event of ['mouseup', 'dragend', 'keydown']) addEventListener(event, release, true);
}

/** Runs once the click that is under way has landed, so that no layout change moves its target from under it. */
export function afterPress(run: () => void): void {
  if (isPressed) waiting.push(run);
  else run();
}
