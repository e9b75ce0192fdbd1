export const historyChannels = {}
