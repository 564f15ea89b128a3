/** A binary min-heap, ordered by `priority`. */
export class Heap<Item extends { readonly priority: number }> {
  readonly #items: Item[] = [];

  push(item: Item): void {
    const items = this.#items;
    let index = items.length;
    while (index > 0 && items[(index - 1) >> 1]!.priority >= item.priority) {
      items[index] = items[(index - 1) >> 1]!;
      index = (index - 1) >> 1;
    }
    items[index] = item;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const least = items[0];
    const last = items.pop();
    if (!last || items.length === 0) return least;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && items[child + 1]!.priority < items[child]!.priority) child++;
      if (items[child]!.priority >= last.priority) break;
      items[index] = items[child]!;
      index = child;
    }
    items[index] = last;
    return least;
  }
}
