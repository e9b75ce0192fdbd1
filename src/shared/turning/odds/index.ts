export {
  chanceAffected,
  entriesOf,
  expected,
  outcomesAmong,
  percent,
  wordChances,
  type Chances,
} from './chance'
export * from './odds'
export * from './summary'
export * from './levels'
export * from './rows'
