export async function fetchMembers() {
  const response = await fetch('https://api.example.test/members')
  const { members } = await response.json()
  return members.filter(({ deletedAt }) => deletedAt == null)
}

export async function fetchDomains() {
  const members = await fetchMembers()
  return [...new Set(members.map(({ email }) => email.toLowerCase().split('@')[1]))]
}
