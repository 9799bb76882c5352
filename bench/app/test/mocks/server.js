import { HttpResponse, http } from 'msw'
import { setupServer } from 'msw/node'
import { makeMembers } from '../factories.js'

export const URL = 'https://api.example.test/members'
const members = makeMembers(24, { 9: { deletedAt: 0 } })

export const server = setupServer(http.get(URL, () => HttpResponse.json({ members })))
