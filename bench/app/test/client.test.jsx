// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest'
import { render, screen } from '@testing-library/react'
import { HttpResponse, http } from 'msw'
import { fetchDomains, fetchMembers } from '../src/client.js'
import { Remote } from '../src/ui/members.jsx'
import { makeMembers } from './factories.js'
import { server, URL } from './mocks/server.js'

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }))
afterEach(() => server.resetHandlers())
afterAll(() => server.close())

test('leaves out deleted members', async () => {
  expect(await fetchMembers()).toHaveLength(23)
})

test('lists each domain once', async () => {
  const members = makeMembers(20, { 8: { email: 'Kim@Example.test' } })
  server.use(http.get(URL, () => HttpResponse.json({ members })))
  expect(await fetchDomains()).toEqual(['example.test'])
})

test('shows what the server sent', async () => {
  server.use(
    http.get(URL, () => HttpResponse.json({ members: makeMembers(15, { 3: { status: 'locked' } }) })),
  )
  render(<Remote load={fetchMembers} />)
  expect(await screen.findByText('14 active members')).toBeInTheDocument()
})
