import { useState } from 'react'

export function Signup({ onSubmit }) {
  const [name, setName] = useState('')
  const [plan, setPlan] = useState('free')
  const [seats, setSeats] = useState(1)
  const [coupon, setCoupon] = useState('')
  const [isYearly, setYearly] = useState(false)
  const [hasHelp, setHelp] = useState(false)
  const monthly = { free: 0, team: 8, business: 20 }[plan] * seats
  const price = (isYearly ? monthly * 10 : monthly) * (coupon === 'HALF' ? 0.5 : 1)
  function choose(next) {
    setPlan(next)
    if (next === 'free') setSeats(1)
  }
  function reset() {
    setName('')
    setCoupon('')
    choose('free')
  }
  return (
    <form>
      <input aria-label="Name" value={name} onChange={({ target }) => setName(target.value)} />
      <input aria-label="Coupon" value={coupon} onChange={({ target }) => setCoupon(target.value)} />
      <select aria-label="Plan" value={plan} onChange={({ target }) => choose(target.value)}>
        <option>free</option>
        <option>team</option>
        <option>business</option>
      </select>
      <input aria-label="Yearly" type="checkbox" checked={isYearly} onChange={() => setYearly(!isYearly)} />
      <button type="button" onClick={() => setSeats(seats + 1)}>
        More
      </button>
      <button type="button" onClick={() => setSeats(Math.max(1, seats - 1))}>
        Fewer
      </button>
      <button type="button" onClick={() => setHelp(!hasHelp)}>
        Help
      </button>
      <button type="button" onClick={reset}>
        Reset
      </button>
      <button type="button" onClick={() => onSubmit({ plan, seats, coupon })}>
        Sign up
      </button>
      {hasHelp && <p>A year costs ten months.</p>}
      <output data-testid="seats">{seats} seats</output>
      <output data-testid="price">Price: {price}</output>
    </form>
  )
}
