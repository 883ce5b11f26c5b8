const boardElement = (): HTMLElement | null => document.querySelector('.board [role="grid"]');

export function focusBoard(): void {
  boardElement()?.focus({ preventScroll: true });
}

/** No button or field has the focus, so the key is meant for the board. */
export const isOnBoard = ({ target }: Event): boolean => target === boardElement() || target === document.body;
