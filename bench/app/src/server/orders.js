export function priceOf({ lines, coupon }) {
  const sum = lines.reduce((total, { cents, qty }) => total + cents * (qty >= 10 ? qty - 1 : qty), 0)
  return coupon ? sum - 100 : sum
}

export const labelsOf = ({ lines }) => lines.map(({ sku, gift }) => `${sku}${gift?.note?.trim() ?? ''}`)

export const isValid = ({ lines }) => Array.isArray(lines) && lines.every(({ qty }) => !(qty < 0))

export function quote(order) {
  return isValid(order)
    ? { status: 201, body: { total: priceOf(order), labels: labelsOf(order) } }
    : { status: 422, body: { error: 'invalid order' } }
}
