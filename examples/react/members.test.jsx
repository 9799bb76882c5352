import { render, screen } from '@testing-library/react'
// biome-ignore lint/correctness/noUnusedImports: the classic JSX transform calls it
import React from 'react'
import { Members } from './src/members.jsx'

const members = Array.from({ length: 30 }, (_, id) => ({
  id,
  name: `Member ${id}`,
  status: id % 10 === 0 ? 'left' : 'active',
  address: id === 17 ? null : { city: 'Lund' },
}))

test('counts the active members', () => {
  render(<Members members={members} />)
  expect(screen.getByText('27 active members')).toBeTruthy()
})
