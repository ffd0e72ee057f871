/** On a button, Foundry would take Tab to go through tokens, and Space to pause the game. */
export function keepKeys(event: KeyboardEvent): void {
  if (['Tab', 'Enter', ' '].includes(event.key)) event.stopPropagation();
}
