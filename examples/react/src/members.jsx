// biome-ignore lint/correctness/noUnusedImports: the classic JSX transform calls it
import React from 'react'

export function Members({ members }) {
  const active = members.filter(({ status }) => status === 'active')
  return (
    <section>
      <h1>{active.length} active members</h1>
      {active.map(({ id, name, address }) => (
        <p key={id}>
          {name}, {address.city}
        </p>
      ))}
    </section>
  )
}
