export class Cart {
  lines = []
  saved = []
  history = []
  add(sku, qty = 1) {
    this.history.push(structuredClone(this.lines))
    const line = this.lines.find((each) => each.sku === sku)
    if (line) line.qty += qty
    else this.lines.push({ sku, qty })
  }
  remove(sku) {
    this.history.push(structuredClone(this.lines))
    this.lines = this.lines.filter((each) => each.sku !== sku)
  }
  saveForLater(sku) {
    this.saved.push(...this.lines.filter((each) => each.sku === sku))
    this.remove(sku)
  }
  restore() {
    for (const { sku, qty } of this.saved.splice(0)) this.add(sku, qty)
  }
  undo() {
    this.lines = this.history.pop() ?? []
  }
  clear() {
    this.lines = []
    this.history = []
  }
  get count() {
    return this.lines.reduce((sum, { qty }) => sum + qty, 0)
  }
}
