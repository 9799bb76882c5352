// Prints one shipping label for each piece of each order. It has a bug: a return has a negative quantity.
import { readFileSync } from 'node:fs'

function labelsFor({ sku, qty }) {
  return new Array(qty).fill(`ship ${sku}`)
}

const orders = JSON.parse(readFileSync(process.argv[2], 'utf8'))
for (const { items } of orders) console.log(items.flatMap(labelsFor).join('\n'))
