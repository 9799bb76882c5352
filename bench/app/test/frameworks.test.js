// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest'
import * as svelte from '@testing-library/svelte'
import { render, screen } from '@testing-library/vue'
import Reviews from '../src/ui/Reviews.svelte'
import Stock from '../src/ui/Stock.vue'

const products = Array.from({ length: 20 }, (_, n) => ({
  sku: `P${n}`,
  stock: n === 11 ? 0 : n + 3,
  tags: n === 5 ? null : ['new'],
}))
const reviews = Array.from({ length: 18 }, (_, n) => ({
  text: `Review ${n}`,
  stars: n === 7 ? 4 : 5,
  hidden: n === 12,
}))

test('warns of low stock', () => {
  render(Stock, { props: { products } })
  expect(screen.getByRole('heading')).toHaveTextContent('2 low on stock')
})

test('lists every product', () => {
  const { getAllByRole } = render(Stock, { props: { products } })
  expect(getAllByRole('listitem')).toHaveLength(20)
})

test('counts good reviews', () => {
  svelte.render(Reviews, { reviews })
  expect(svelte.screen.getByText('17 good reviews')).toBeInTheDocument()
})

test('hides a review', () => {
  svelte.render(Reviews, { props: { reviews } })
  expect(svelte.screen.queryByText('Review 12')).toBeNull()
})
