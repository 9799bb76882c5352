export class Cart {
  lines = new Map()
  count = 0

  add(sku, qty) {
    // The bug: a second `add` of one article replaces the first.
    this.lines.set(sku, qty)
    this.count += qty
  }

  remove(sku) {
    this.count -= this.lines.get(sku) ?? 0
    this.lines.delete(sku)
  }
}
