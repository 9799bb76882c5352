import { expect, test } from 'vitest'
import { total } from './src/cart.js'

const cart = [
  { sku: 'tea', qty: 2, price: 450 },
  { sku: 'cup', qty: 12, price: 125 },
  { sku: 'spoon', qty: 10, price: 50 },
  { sku: 'pot', qty: 1, price: 900 },
]

test('adds up a cart', () => {
  expect(total(cart)).toBe(3600)
})
