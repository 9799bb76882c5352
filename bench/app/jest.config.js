const presets = [
  ['@babel/preset-env', { targets: { node: 'current' } }],
  ['@babel/preset-react', { runtime: 'automatic' }],
]

export default {
  transform: { '\\.jsx?$': ['babel-jest', { presets }] },
  reporters: [['boildown/jest', JSON.parse(process.env.OPTIONS ?? '{}')], 'default'],
}
