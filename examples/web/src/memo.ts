/** Remembers the last thing made, until its recipe changes. A failure to make one keeps the old. */
export function memo<Recipe, Made>(
  make: (recipe: Recipe) => Made,
  discard?: (old: Made) => void,
): (recipe: Recipe) => Made {
  let last: { key: string; made: Made } | undefined;
  return (recipe) => {
    const key = JSON.stringify(recipe, (_, part: unknown) =>
      typeof part === "number" ? String(part) : part,
    );
    if (last?.key !== key) {
      const made = make(recipe);
      if (last) discard?.(last.made);
      last = { key, made };
    }
    return last.made;
  };
}

export function destroy(handle: { destroy(): void }): void {
  handle.destroy();
}
