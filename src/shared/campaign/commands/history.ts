import { Id } from '../../model/basics'
import { Day, DayRecord, LedgerEntry } from '../../model/history'
import { command } from './command'

/** The reducer cannot see the archive, so a correction carries the whole entry as it should be. */
export const historyCommands = [
  command('addEntry', { entry: LedgerEntry.omit({ id: true }) }),
  command('correctEntry', { entry: LedgerEntry }),
  command('deleteEntry', { entryId: Id, day: Day }),
  command('labelDay', { day: Day, label: DayRecord.shape.label.trim() }),
] as const
