export { chanceAffected, entriesOf, expected, percent, wordChances, type Chances } from './chance'
export * from './odds'
export * from './summary'
