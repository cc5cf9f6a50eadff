/** Cuts a list into runs of at most `most.count` items, which together weigh at most `most.weight` unless there is only one. */
export function inBatches<Item>(
  items: Item[],
  most: { count: number; weight?: number },
  weigh: (item: Item) => number = () => 0,
): Item[][] {
  const batches: Item[][] = [];
  let weight = 0;
  for (const item of items) {
    const last = batches.at(-1);
    weight += weigh(item);
    if (last && last.length < most.count && weight <= (most.weight ?? Infinity)) last.push(item);
    else {
      batches.push([item]);
      weight = weigh(item);
    }
  }
  return batches;
}
