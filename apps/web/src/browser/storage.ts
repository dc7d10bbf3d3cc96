/** With site data blocked, merely naming the browser's storage throws. Pages then work, and remember nothing. */
function available(name: 'localStorage' | 'sessionStorage'): Storage | undefined {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

export const lastingStorage = available('localStorage');
export const tabStorage = available('sessionStorage');
