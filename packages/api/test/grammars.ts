export const calculator = {
  '<start>': ['<expr>'],
  '<expr>': ['<int>', '<var>', '<prefix><expr>', '(<expr>)', '<expr><op><expr>'],
  '<op>': [' + ', ' - ', ' * ', ' / '],
  '<prefix>': ['+', '-'],
  '<int>': ['<digit><int>', '<digit>'],
  '<digit>': [...'0123456789'],
  '<var>': [...'abcdef'],
}
