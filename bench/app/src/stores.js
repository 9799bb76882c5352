import { configureStore, createSlice } from '@reduxjs/toolkit'
import { createStore } from 'zustand/vanilla'

const todos = createSlice({
  name: 'todos',
  initialState: { items: [], filter: 'all', selected: null },
  reducers: {
    added: (state, { payload }) => void state.items.push({ done: false, ...payload }),
    toggled(state, { payload }) {
      for (const item of state.items) if (item.id === payload) item.done = !item.done
    },
    selected: (state, { payload }) => ({ ...state, selected: payload }),
    filtered: (state, { payload }) => ({ ...state, filter: payload }),
    removed(state, { payload }) {
      state.items = state.items.filter(({ id }) => id !== payload)
      if (state.selected === payload) state.selected = null
    },
    cleared(state) {
      state.items = state.items.filter(({ done }) => !done)
    },
  },
})

export const { added, toggled, selected, filtered, removed, cleared } = todos.actions
export const makeStore = () => configureStore({ reducer: todos.reducer })
export const visible = ({ items, filter }) => items.filter(({ done }) => filter !== 'open' || !done)

export const player = createStore((set) => ({
  queue: [],
  index: 0,
  volume: 5,
  isMuted: false,
  enqueue: (track) => set(({ queue }) => ({ queue: [...queue, track] })),
  next: () => set(({ index, queue }) => ({ index: Math.max(0, Math.min(index + 1, queue.length - 1)) })),
  previous: () => set(({ index }) => ({ index: Math.max(0, index - 1) })),
  mute: () => set({ isMuted: true }),
  setVolume: (volume) => set({ volume, isMuted: false }),
  stop: () => set({ queue: [], index: 0 }),
}))
