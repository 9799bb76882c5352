import { render } from '@testing-library/react'
import { Currency } from '../src/ui/members.jsx'

export const renderInApp = (ui) => render(<Currency.Provider value="SEK">{ui}</Currency.Provider>)
