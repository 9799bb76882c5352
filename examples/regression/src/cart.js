const BULK = 10

function lineTotal({ qty, price }) {
  const discount = qty >= BULK ? 0.1 : 0
  return Math.round(qty * price * (1 - discount))
}

export const total = (cart) => cart.reduce((sum, line) => sum + lineTotal(line), 0)
