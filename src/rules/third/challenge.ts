/** How much tougher a foe is for so many more steps of challenge rating: twice for two, half as much again for one. */
export function doubling(steps: number): number {
  return 2 ** Math.floor(steps / 2) * (steps % 2 === 0 ? 1 : 1.5);
}
