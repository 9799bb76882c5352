import { beforeEach, expect, test } from 'vitest'
import { Cart } from './src/cart.js'

const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0)

let cart
beforeEach(() => {
  cart = new Cart()
  cart.add('lamp', 1)
  cart.add('desk', 1)
})

test('the count is that of the lines', () => {
  cart.add('bulb', 4)
  cart.add('cable', 2)
  expect(cart.count).toBe(8)
  cart.remove('desk')
  for (const sku of ['plug', 'shade', 'fuse']) cart.add(sku, 3)
  cart.remove('cable')
  cart.add('bulb', 2)
  cart.add('switch', 12)
  cart.remove('plug')
  cart.add('hook', 5)
  expect(cart.count).toBe(sum(cart.lines.values()))
})
