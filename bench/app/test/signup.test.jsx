/** @jest-environment jsdom */
import '@testing-library/jest-dom'
import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Signup } from '../src/ui/signup.jsx'

const press = (user, name) => user.click(screen.getByText(name))

test('a free plan has one seat', async () => {
  const user = userEvent.setup()
  render(<Signup />)
  await user.type(screen.getByLabelText('Name'), 'Ada')
  await user.selectOptions(screen.getByLabelText('Plan'), 'team')
  await press(user, 'More')
  await press(user, 'More')
  await press(user, 'Help')
  await user.click(screen.getByLabelText('Yearly'))
  await press(user, 'Fewer')
  await user.selectOptions(screen.getByLabelText('Plan'), 'free')
  await press(user, 'Help')
  expect(screen.getByTestId('seats').textContent).toBe('1 seats')
})

test('there is always a seat', async () => {
  const user = userEvent.setup()
  render(<Signup />)
  await user.selectOptions(screen.getByLabelText('Plan'), 'team')
  await press(user, 'More')
  await user.type(screen.getByLabelText('Name'), 'Ben')
  await press(user, 'Fewer')
  await press(user, 'Help')
  await press(user, 'Fewer')
  await user.click(screen.getByLabelText('Yearly'))
  await press(user, 'More')
  expect(screen.getByTestId('seats')).toHaveTextContent('2 seats')
})

test('a year costs ten months', async () => {
  const user = userEvent.setup()
  render(<Signup />)
  await user.type(screen.getByLabelText('Name'), 'Cleo')
  await press(user, 'Help')
  await user.selectOptions(screen.getByLabelText('Plan'), 'business')
  expect(screen.getByText('Price: 20')).toBeInTheDocument()
  await press(user, 'More')
  await press(user, 'More')
  await user.click(screen.getByLabelText('Yearly'))
  await user.type(screen.getByLabelText('Coupon'), 'HALF')
  await press(user, 'Fewer')
  expect(screen.getByText('Price: 200')).toBeInTheDocument()
})

test('a reset forgets the coupon', async () => {
  const user = userEvent.setup()
  const orders = []
  render(<Signup onSubmit={(order) => orders.push(order)} />)
  await user.type(screen.getByLabelText('Name'), 'Dev')
  await user.selectOptions(screen.getByLabelText('Plan'), 'team')
  await user.type(screen.getByLabelText('Coupon'), 'HALF')
  await press(user, 'More')
  await press(user, 'Reset')
  await user.selectOptions(screen.getByLabelText('Plan'), 'business')
  await press(user, 'Help')
  await press(user, 'Sign up')
  expect(orders).toEqual([{ plan: 'business', seats: 1, coupon: '' }])
})
